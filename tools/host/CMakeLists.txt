add_library(backtab_files files.cpp)
target_link_libraries(backtab_files PUBLIC backtab_image PRIVATE fmt::fmt)

find_package(PNG REQUIRED)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip)

add_library(backtab_host
    cartridge.cpp cartridge_file.cpp checksum.cpp console.cpp convert.cpp describe.cpp halt_watch.cpp
    device_watch.cpp flash_save.cpp input_script.cpp log_file.cpp long_run.cpp png.cpp state_file.cpp stored_picture.cpp symbols.cpp trace.cpp
    trace_logs.cpp wav.cpp zip.cpp)
target_link_libraries(backtab_host
    PUBLIC backtab_emu backtab_files backtab_asm
    PRIVATE backtab_asm_files backtab_roms fmt::fmt ZLIB::ZLIB PNG::PNG PkgConfig::MINIZIP)

pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip)
backtab_add_tests(host
    SOURCES cartridge_test.cpp checksum_test.cpp files_test.cpp input_script_test.cpp state_and_picture_test.cpp
    LIBRARIES backtab_host PkgConfig::MINIZIP)

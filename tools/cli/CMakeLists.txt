find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(backtab ${sources})
target_link_libraries(backtab PRIVATE backtab_host CLI11::CLI11 fmt::fmt)
target_compile_definitions(backtab PRIVATE BACKTAB_VERSION="${PROJECT_VERSION}")
# These files only parse command lines, and CLI11 is slow to optimise.
target_compile_options(backtab PRIVATE -O1)
# Each unit that includes CLI11 builds its own set of validators when the program starts.
set_target_properties(backtab PROPERTIES UNITY_BUILD ${BACKTAB_UNITY} UNITY_BUILD_BATCH_SIZE 0)

find_package(tsl-robin-map REQUIRED)

add_library(backtab_asm
    code_finder.cpp diagnostic.cpp disassemble.cpp disassemble_image.cpp expression.cpp field.cpp lexer.cpp
    limits.cpp listing.cpp macro.cpp
    operations.cpp output.cpp parser.cpp parser_lists.cpp pass.cpp pass_blocks.cpp pass_directives.cpp
    pass_encode.cpp pass_symbols.cpp reader.cpp reporter.cpp reports.cpp sources.cpp strings.cpp suggest.cpp
    symbols.cpp term.cpp)
target_link_libraries(backtab_asm PUBLIC backtab_image PRIVATE fmt::fmt $<BUILD_INTERFACE:tsl::robin_map>)
# As one unit it compiles in half the time, and the small steps of reading a line are inlined into each other.
set_target_properties(backtab_asm PROPERTIES UNITY_BUILD ${BACKTAB_UNITY} UNITY_BUILD_BATCH_SIZE 0)
if(BACKTAB_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # By default, g++ has used up its allowance for that before it comes to them.
    target_compile_options(backtab_asm PRIVATE --param=inline-unit-growth=100 --param=max-inline-insns-auto=60)
endif()

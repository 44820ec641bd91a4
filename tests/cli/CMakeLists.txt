backtab_add_tests(cli SOURCES cartridge_commands_test.cpp outputs_test.cpp profile_test.cpp trace_test.cpp LIBRARIES backtab_host)
add_dependencies(cli_tests backtab)

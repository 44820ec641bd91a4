add_library(backtab_profiler
    idle_loop.cpp profiler.cpp recorder.cpp summary.cpp text_report.cpp tool_reports.cpp wait_finder.cpp)
target_link_libraries(backtab_profiler PUBLIC backtab_program PRIVATE fmt::fmt)
target_compile_options(backtab_profiler PRIVATE -O2)
set_target_properties(backtab_profiler PROPERTIES UNITY_BUILD ${BACKTAB_UNITY})
target_link_libraries(backtab PRIVATE backtab_profiler)

if(TARGET backtab_libretro)
    backtab_add_tests(libretro SOURCES core_test.cpp LIBRARIES backtab_libretro_objects backtab_libretro_host)
endif()

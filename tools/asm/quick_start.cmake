# Starting takes `backtab` longer than assembling most programs does, and shared libraries are most of that. So where
# the system has a library's archive too, that goes into the program, and the linker then drops the shared library as
# unneeded. If that leaves only the C library, it goes in as well, so nothing in backtab may use dlopen.
option(BACKTAB_QUICK_START "Link libraries into backtab where their archives are installed" ON)
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
if(NOT BACKTAB_QUICK_START OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux"
   OR "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" MATCHES "-fsanitize")
    return()
endif()

include(CheckCXXSourceRuns)
include(CheckLinkerFlag)
target_sources(backtab PRIVATE quick_heap.cpp)
target_link_options(backtab PRIVATE LINKER:--as-needed,--gc-sections,-O1)

# Each archive is taken whole. These options stand before the program's own objects, where the linker would otherwise
# see no reason to take anything.
set(all_archives ON)
foreach(name png16 minizip z)
    find_library(BACKTAB_ARCHIVE_${name} lib${name}.a)
    mark_as_advanced(BACKTAB_ARCHIVE_${name})
    set(flag "LINKER:--whole-archive,${BACKTAB_ARCHIVE_${name}},--no-whole-archive")
    if(BACKTAB_ARCHIVE_${name})
        check_linker_flag(CXX "${flag},-lz,-lm" BACKTAB_CAN_LINK_${name})
    endif()
    if(BACKTAB_CAN_LINK_${name})
        target_link_options(backtab PRIVATE ${flag})
    else()
        set(all_archives OFF)
    endif()
endforeach()

check_linker_flag(CXX "-static-libstdc++;-static-libgcc" BACKTAB_CAN_LINK_RUNTIME)
if(NOT BACKTAB_CAN_LINK_RUNTIME)
    return()
endif()
# fmt has no archive, and its shared library would load the C++ runtime's again.
add_library(backtab_fmt OBJECT fmt_definitions.cpp)
target_link_libraries(backtab_fmt PRIVATE fmt::fmt)
target_link_libraries(backtab PRIVATE backtab_fmt)

# The shared libraries are still named on the linker's command line, so it has to accept them. The program
# stays position-independent, so that its addresses are still random.
set(static_options -static-pie LINKER:-Bdynamic)
# A static program cannot fall back on fmt's shared library, and only for these is fmt_definitions.cpp known to do.
if(fmt_VERSION VERSION_LESS 9 OR fmt_VERSION VERSION_GREATER_EQUAL 13)
    set(all_archives OFF)
endif()
if(all_archives AND NOT CMAKE_CROSSCOMPILING)
    get_target_property(CMAKE_REQUIRED_LINK_OPTIONS backtab LINK_OPTIONS)
    list(APPEND CMAKE_REQUIRED_LINK_OPTIONS ${static_options})
    set(CMAKE_REQUIRED_FLAGS -fPIE)
    set(CMAKE_REQUIRED_LIBRARIES ZLIB::ZLIB -Wl,-Bstatic)
    check_cxx_source_runs([[
        #include <zlib.h>
        int main() { try { throw zlibVersion(); } catch (const char*) { return 0; } }
    ]] BACKTAB_CAN_LINK_STATIC)
endif()
if(all_archives AND BACKTAB_CAN_LINK_STATIC)
    target_link_options(backtab PRIVATE ${static_options})
    set_target_properties(backtab PROPERTIES LINK_SEARCH_END_STATIC ON SKIP_BUILD_RPATH ON INSTALL_RPATH "")
else()
    target_link_options(backtab PRIVATE -static-libstdc++ -static-libgcc)
endif()

# CPack runs this on the files of the .deb, because Debian's zsh and RetroArch look in folders of their own.
set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
file(RENAME "${usr}/share/zsh/site-functions" "${usr}/share/zsh/vendor-completions")

if(EXISTS "${usr}/lib/libretro/backtab_libretro.so" AND CPACK_BACKTAB_ARCHITECTURE)
    set(cores "${usr}/lib/${CPACK_BACKTAB_ARCHITECTURE}/libretro")
    file(MAKE_DIRECTORY "${cores}")
    file(CREATE_LINK ../../libretro/backtab_libretro.so "${cores}/backtab_libretro.so" SYMBOLIC)
endif()

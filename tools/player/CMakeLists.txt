# These libraries do too little work to repay the time that full optimisation takes.
function(backtab_player_library name)
    add_library(${name} STATIC ${ARGN})
    target_compile_options(${name} PRIVATE -O1)
    target_link_libraries(${name} PRIVATE fmt::fmt)
endfunction()

# Keys, buttons and sticks to the console's input. The libretro core uses these two as well.
backtab_player_library(backtab_player_input
    input/actions.cpp input/bindings.cpp input/controls.cpp input/ecs_keys.cpp input/hand_controller.cpp
    input/help.cpp input/screen_keypad.cpp)
target_link_libraries(backtab_player_input PUBLIC backtab_image)
backtab_player_library(backtab_system_roms session/system_roms.cpp)
target_link_libraries(backtab_system_roms PUBLIC backtab_host)

find_package(SDL2 2.0.18 QUIET)
find_package(tomlplusplus 3 QUIET)
pkg_check_modules(cgif QUIET IMPORTED_TARGET cgif)
pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
foreach(library SDL2 tomlplusplus cgif imgui)
    if(NOT ${library}_FOUND)
        message(STATUS "No ${library}: the player will not be built")
        return()
    endif()
endforeach()

add_library(backtab_sound_queue STATIC timing/sound_queue.cpp)
target_link_libraries(backtab_sound_queue PUBLIC backtab_isa)

# A window, a speaker and input devices, for any program that shows a running machine.
backtab_player_library(backtab_player_sdl sdl/input_devices.cpp sdl/speaker.cpp sdl/window.cpp)
target_link_libraries(backtab_player_sdl PUBLIC backtab_player_input backtab_sound_queue backtab_emu SDL2::SDL2)

# All that the player does, with no SDL or ImGui.
backtab_player_library(backtab_player_logic
    player.cpp player_commands.cpp player_devices.cpp player_input.cpp player_loading.cpp
    menu/controls_pages.cpp menu/devices_page.cpp menu/file_pages.cpp menu/game_pages.cpp menu/menu.cpp
    menu/rows.cpp menu/settings_pages.cpp
    session/capture.cpp session/gif_writer.cpp session/session.cpp session/slots.cpp session/timeline.cpp
    settings/folders.cpp settings/recent_files.cpp settings/settings.cpp settings/settings_file.cpp
    settings/toml_edit.cpp)
target_link_libraries(backtab_player_logic
    PUBLIC backtab_player_input backtab_system_roms backtab_rewind
    PRIVATE backtab_roms tomlplusplus::tomlplusplus PkgConfig::cgif)

backtab_player_library(backtab_player_app
    app.cpp view/cards.cpp view/imgui_layer.cpp view/menu_view.cpp view/theme.cpp view/view.cpp)
target_link_libraries(backtab_player_app PUBLIC backtab_player_logic PRIVATE backtab_player_sdl PkgConfig::imgui)

add_executable(backtab-player main.cpp)
target_link_libraries(backtab-player PRIVATE backtab_player_app backtab_run_sibling)
target_compile_options(backtab-player PRIVATE -O0)
install(TARGETS backtab-player)

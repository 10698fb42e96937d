include(${PROJECT_SOURCE_DIR}/cmake/Terminfo.cmake)

add_room(tui USES worlds EXCLUDE ^terminal/)
# Apart from the rest, so that the games can name their views and the runner still needs no ncurses.
add_room(tui/terminal USES tui)
target_link_libraries(arena_terminal PRIVATE ncursesw Threads::Threads)
# ncurses defines macros with names as common as `lines`.
set_source_files_properties(terminal/screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
embed_terminfo(terminal/screen.cpp terminal/fallback.terminfo)

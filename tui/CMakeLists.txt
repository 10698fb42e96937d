add_room(tui USES worlds)
target_include_directories(arena_tui PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(arena_tui PRIVATE ${CURSES_LIBRARIES} Threads::Threads)
# ncurses defines macros with names as common as `lines`.
set_source_files_properties(terminal/screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_room(tui USES worlds)
target_include_directories(arena_tui PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(arena_tui PRIVATE ${CURSES_LIBRARIES} Threads::Threads)

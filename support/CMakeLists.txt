add_room(support)
target_link_libraries(arena_support PUBLIC fmt Boost::headers Boost::json tomlplusplus::tomlplusplus PRIVATE sodium)

add_room(protocol)
target_link_libraries(arena_protocol PUBLIC fmt::fmt Boost::headers tomlplusplus::tomlplusplus)

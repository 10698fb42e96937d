add_room(support)
target_link_libraries(arena_support PUBLIC fmt Boost::headers Boost::json toml PRIVATE sodium)
set_source_files_properties(fmt_library.cpp toml_library.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(toml_library.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)

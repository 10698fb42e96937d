add_room(arena USES tui bots EXCLUDE "^main\\.cpp$")
target_link_libraries(arena_arena PUBLIC Boost::json Threads::Threads PRIVATE CLI11::CLI11 zstd::libzstd_shared)
# Slow as this file is to compile, it must be optimised: the linker may give its copy of std::string to all the others.
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS ARENA_VERSION="${PROJECT_VERSION}")

add_executable(arena main.cpp)
target_link_libraries(arena PRIVATE arena_arena)
target_compile_options(arena PRIVATE $<$<BOOL:${ARENA_WERROR}>:-Werror>)

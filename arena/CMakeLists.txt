# The floors, lowest first. A folder uses only those on the floors below it.
add_room(arena/process USES protocol)

add_room(arena/sandbox USES process)

add_room(arena/match USES process worlds)
add_room(arena/entrant USES sandbox worlds bots)

add_room(arena/games USES match tui bots)
add_room(arena/referee USES match)
add_room(arena/replay USES match)
add_room(arena/standings USES match)

add_room(arena/runner USES entrant games referee replay)

add_room(arena/batch USES runner standings)
add_room(arena/check USES runner)
add_room(arena/watch USES runner)

add_room(arena/cli USES batch check watch)

target_link_libraries(arena_process PUBLIC Threads::Threads)
target_link_libraries(arena_replay PRIVATE zstd::libzstd_shared)
target_link_libraries(arena_standings PRIVATE Eigen3::Eigen)
set_source_files_properties(standings/ratings.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(arena_cli PRIVATE CLI11::CLI11)
target_compile_definitions(arena_cli PRIVATE ARENA_VERSION="${PROJECT_VERSION}")

add_executable(arena main.cpp)
target_link_libraries(arena PRIVATE arena_cli)
target_compile_options(arena PRIVATE $<$<BOOL:${ARENA_WERROR}>:-Werror>)

# The floors, lowest first. A folder uses only those on the floors below it.
add_room(arena/process USES protocol)
add_room(arena/statistics USES support)

add_room(arena/files USES process worlds)

add_room(arena/sandbox USES files)

add_room(arena/match USES process worlds)
add_room(arena/entrant USES sandbox worlds bots)

add_room(arena/frozen USES entrant)
add_room(arena/games USES match entrant tui viewer bots)
add_room(arena/referee USES match)
add_room(arena/replay USES match)
add_room(arena/results USES match files)
add_room(arena/query USES match)

add_room(arena/standings USES results query statistics)
add_room(arena/runner USES frozen games referee replay)

add_room(arena/printing USES standings)

add_room(arena/pages USES games replay printing)
add_room(arena/batch USES runner printing)
add_room(arena/check USES runner)
add_room(arena/watch USES runner terminal)

add_room(arena/browse USES batch watch)
add_room(arena/league USES batch pages)
add_room(arena/tune USES batch)

add_room(arena/home USES league watch)
add_room(arena/server USES league)

add_room(arena/cli USES browse home server league tune batch check watch)

target_link_libraries(arena_process PUBLIC Threads::Threads PRIVATE seccomp)
target_link_libraries(arena_sandbox PRIVATE seccomp)
target_link_libraries(arena_replay PRIVATE zstd)
target_link_libraries(arena_statistics PRIVATE Eigen3::Eigen)
# After the precompiled header, GCC 12 cannot compile Eigen without optimisation.
set_source_files_properties(statistics/ratings.cpp statistics/strengths.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
# Beast is slow to compile.
set_source_files_properties(server/http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(arena_cli PRIVATE CLI11::CLI11)
target_compile_definitions(arena_cli PRIVATE ARENA_VERSION="${PROJECT_VERSION}")

add_executable(arena main.cpp)
target_link_libraries(arena PRIVATE arena_cli)
# Loading the C++ library would double the time of a start. Not every system has a static one.
include(CheckLinkerFlag)
check_linker_flag(CXX -static-libstdc++ ARENA_HAS_STATIC_LIBSTDCXX)
if(ARENA_HAS_STATIC_LIBSTDCXX AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_link_options(arena PRIVATE -static-libstdc++ -static-libgcc)
endif()

# These run once a command and not once a turn, so they are compiled in about half the time, with little optimisation.
foreach(name browse check cli entrant frozen games home pages printing sandbox server tune watch)
    target_compile_options(arena_${name} PRIVATE $<$<CONFIG:Release>:-Og>)
    if(CMAKE_BUILD_TYPE STREQUAL Release)
        target_precompile_headers(arena_${name} REUSE_FROM precompiled_lightly)
    endif()
endforeach()
# The linker keeps the first copy of each inline function, which must be an optimised one.
foreach(name worlds protocol support match process files bots replay results query statistics standings)
    target_sources(arena PRIVATE $<TARGET_OBJECTS:arena_${name}>)
endforeach()
target_compile_options(arena PRIVATE $<$<BOOL:${ARENA_WERROR}>:-Werror>)

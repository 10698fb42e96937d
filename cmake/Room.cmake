# Fused multiply-add is off so that a seed gives the same match on every processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                    -ffp-contract=off)
# Clang 19 warns of a call within libstdc++ 12's own stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
# GCC would spend a tenth of its time on freeing memory that it soon needs again.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432>)

# Most of a small file's compile time goes to the standard library: on parsing its headers, which the precompiled header
# saves, and on instantiating its templates, which a unity build does once for a whole folder.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
function(add_precompiled_header target)
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(${target} PRIVATE fmt)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map> <memory>
                              <numeric> <optional> <set> <span> <string> <variant> <vector> <fmt/format.h>)
endfunction()
add_precompiled_header(precompiled)

# GCC 16 refuses a header that was precompiled with -O2 in a file that is compiled with -Og.
add_precompiled_header(precompiled_lightly)
target_compile_options(precompiled_lightly PRIVATE -Og)

function(build_as_one_file target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ARENA_UNITY} UNITY_BUILD_BATCH_SIZE 0
                          UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

# add_room(PATH [USES room...] [EXCLUDE regex...]) makes a library of the sources below the folder PATH, which is named
# from the top of the project. The library takes its name from the last part: arena/match becomes arena_match.
# Its include path holds only itself and what it uses, so an #include of any other folder does not compile.
function(add_room path)
    cmake_parse_arguments(room "" "" "USES;EXCLUDE" ${ARGN})
    cmake_path(GET path FILENAME name)
    set(folder ${PROJECT_SOURCE_DIR}/${path})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.cpp)
    foreach(pattern IN LISTS room_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${pattern})
    endforeach()
    list(TRANSFORM sources PREPEND ${folder}/)
    add_library(arena_${name} STATIC ${sources})
    build_as_one_file(arena_${name})
    target_precompile_headers(arena_${name} REUSE_FROM precompiled)

    set(include_root ${PROJECT_BINARY_DIR}/include/${name})
    cmake_path(GET path PARENT_PATH above)
    file(MAKE_DIRECTORY ${include_root}/${above})
    file(CREATE_LINK ${folder} ${include_root}/${path} SYMBOLIC)
    target_include_directories(arena_${name} PUBLIC ${include_root})

    list(TRANSFORM room_USES PREPEND arena_)
    target_link_libraries(arena_${name} PUBLIC ${room_USES})
    target_compile_options(arena_${name} PRIVATE $<$<BOOL:${ARENA_WERROR}>:-Werror>)
endfunction()

# Fused multiply-add is off so that a seed gives the same match on every processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                    -ffp-contract=off)

# add_room(NAME [USES room...]) makes the library arena_NAME from the sources below the current folder.
# Its include path holds only itself and what it uses, so an #include against the arrows does not compile.
function(add_room name)
    cmake_parse_arguments(room "" "" "USES;EXCLUDE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    foreach(pattern IN LISTS room_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${pattern})
    endforeach()
    add_library(arena_${name} STATIC ${sources})

    set(door ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${door})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${door}/${name} SYMBOLIC)
    target_include_directories(arena_${name} PUBLIC ${door})

    target_precompile_headers(arena_${name} PRIVATE ${ARENA_PRECOMPILED})

    list(TRANSFORM room_USES PREPEND arena_)
    target_link_libraries(arena_${name} PUBLIC ${room_USES})
    target_compile_options(arena_${name} PRIVATE $<$<BOOL:${ARENA_WERROR}>:-Werror>)
    # Clang 19 warns of a call within libstdc++ 12's own stable_sort.
    target_compile_options(arena_${name} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

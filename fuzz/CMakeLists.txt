# They link only under the `fuzz` preset. Other builds declare them too, so that scripts/lint knows how they compile.
add_library(fuzz_harness OBJECT EXCLUDE_FROM_ALL harness.cpp)
target_include_directories(fuzz_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fuzz_harness PUBLIC arena_cli)
target_link_options(fuzz_harness PUBLIC -fsanitize=fuzzer)

file(GLOB targets CONFIGURE_DEPENDS targets/*.cpp)
foreach(source IN LISTS targets)
    cmake_path(GET source STEM name)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(fuzz_${name} PRIVATE fuzz_harness)
endforeach()
target_link_libraries(fuzz_replay PRIVATE zstd)

# The baselines and bots of the benchmarks. They use the C library alone, so that they start as fast as a program can.
add_custom_target(bench DEPENDS arena)
file(GLOB programs CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS programs)
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_options(${name} PRIVATE LINKER:--as-needed)
    add_dependencies(bench ${name})
endforeach()

# The part of scripts/fit-prospector that uses the bot's own code.
add_executable(fit_prospector EXCLUDE_FROM_ALL ../scripts/fit_prospector.cpp)
set_target_properties(fit_prospector PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(fit_prospector PRIVATE arena_bots)
add_dependencies(bench fit_prospector)

# These time a part of the arena itself.
foreach(name case_errors league_choice seek behaviour_ticks tuning_methods)
    add_executable(${name} EXCLUDE_FROM_ALL linked/${name}.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE arena_cli)
    add_dependencies(bench ${name})
endforeach()
target_include_directories(case_errors PRIVATE ${PROJECT_SOURCE_DIR})

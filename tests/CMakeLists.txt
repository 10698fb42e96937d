find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS unit_test_framework)
find_library(VTERM_LIBRARY vterm REQUIRED)

# Tests are compiled without optimisation, which halves the time that they take to build.
add_compile_options(-O0)

file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(test_harness OBJECT ${harness_sources})
target_include_directories(test_harness PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_harness PUBLIC ARENA_BINARY="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/arena"
                                               ARENA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_harness PUBLIC arena_protocol Boost::unit_test_framework Boost::json ${VTERM_LIBRARY})
target_precompile_headers(test_harness PUBLIC <boost/test/unit_test.hpp> <fmt/format.h> <algorithm> <chrono> <filesystem>
                                              <functional> <map> <optional> <variant>)

# add_suite(FOLDER LIBRARY...) makes one test program of the sources below FOLDER.
function(add_suite folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${folder}_tests ${sources})
    set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${folder}_tests PRIVATE test_harness ${ARGN})
    target_precompile_headers(${folder}_tests REUSE_FROM test_harness)
    add_test(NAME ${folder} COMMAND ${folder}_tests --report_level=short)
endfunction()

add_suite(e2e)
add_dependencies(e2e_tests arena manual_page)
set_source_files_properties(e2e/install_test.cpp PROPERTIES COMPILE_DEFINITIONS
                            "CMAKE_COMMAND=\"${CMAKE_COMMAND}\";ARENA_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
add_suite(support)
add_suite(protocol)
add_suite(worlds arena_worlds)
target_sources(worlds_tests PRIVATE worlds/contract.cpp worlds/driver.cpp worlds/random_play.cpp)
add_suite(tui arena_tui)
add_suite(bots arena_bots)
add_suite(arena arena_cli)

# A test may expect a process to fail, or never read its errors. So sanitizers report to files, and any file fails the run.
if(CMAKE_CXX_FLAGS MATCHES -fsanitize=)
    set(reports ${PROJECT_BINARY_DIR}/reports)
    set(options log_path=${reports}/report)
    get_directory_property(suites TESTS)
    set_tests_properties(${suites} PROPERTIES FIXTURES_REQUIRED reports ENVIRONMENT
                         "ASAN_OPTIONS=${options};TSAN_OPTIONS=${options};UBSAN_OPTIONS=${options}:print_stacktrace=1")
    add_test(NAME clear_reports COMMAND sh -c [[rm -rf "$0" && mkdir -m 1777 "$0"]] ${reports})
    add_test(NAME no_reports COMMAND sh -c [[! grep -r '' "$0"]] ${reports})
    set_tests_properties(clear_reports PROPERTIES FIXTURES_SETUP reports)
    set_tests_properties(no_reports PROPERTIES FIXTURES_CLEANUP reports)
endif()
if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
    # ThreadSanitizer's own thread wakes ten times a second.
    set_property(TEST e2e APPEND PROPERTY ENVIRONMENT BOOST_TEST_RUN_FILTERS=!display/a_paused_display_never_wakes)
endif()

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS unit_test_framework)
add_plain_library(vterm vterm.h vterm)

# Tests are compiled without optimisation, which halves the time that they take to build.
add_compile_options(-O0)
# Recent releases of Boost.Test give this warning in each BOOST_TEST that has a message.
if(Boost_VERSION VERSION_GREATER_EQUAL 1.84)
    add_compile_options(-Wno-conversion)
endif()

file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(test_harness OBJECT ${harness_sources})
build_as_one_file(test_harness)
target_include_directories(test_harness PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_harness PUBLIC ARENA_BINARY="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/arena"
                                               ARENA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_harness PUBLIC arena_protocol Boost::unit_test_framework Boost::json vterm)
target_precompile_headers(test_harness PUBLIC <boost/test/unit_test.hpp> <fmt/format.h> <algorithm> <chrono> <filesystem>
                                              <functional> <map> <optional> <variant>)

# combine_tests(NAME VARIABLE) replaces the test files that VARIABLE lists by unity files of up to 14 each. Test files reuse
# names, so each gets a namespace of its own. Their headers are included first, and so stay outside those namespaces.
function(combine_tests name variable)
    set(index 0)
    foreach(source IN LISTS ${variable})
        math(EXPR part "${index} / 14")
        math(EXPR index "${index} + 1")
        file(STRINGS ${source} includes REGEX "^#include ")
        list(APPEND includes_${part} ${includes})
        string(APPEND members_${part} "namespace file_${index} {\n"
                                      "#include \"${source}\" // NOLINT(bugprone-suspicious-include)\n}\n")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${${variable}})

    set(unity_files)
    foreach(number RANGE ${part})
        list(REMOVE_DUPLICATES includes_${number})
        list(JOIN includes_${number} "\n" includes)
        set(unity_file ${CMAKE_CURRENT_BINARY_DIR}/Unity/${name}_${number}.cxx)
        file(CONFIGURE OUTPUT ${unity_file} CONTENT "@includes@\n@members_${number}@" @ONLY)
        list(APPEND unity_files ${unity_file})
    endforeach()
    # GCC takes an included test file for a header, in which a fixture in an anonymous namespace would be a mistake.
    set_source_files_properties(${unity_files} PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    set(${variable} ${unity_files} PARENT_SCOPE)
endfunction()

# add_suite(FOLDER LIBRARY...) makes one test program of the sources below FOLDER.
function(add_suite folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    if(ARENA_UNITY)
        combine_tests(${folder} sources)
    endif()
    add_executable(${folder}_tests ${sources})
    set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${folder}_tests PRIVATE test_harness ${ARGN})
    target_precompile_headers(${folder}_tests REUSE_FROM test_harness)
    if(NOT folder STREQUAL e2e)
        add_test(NAME ${folder} COMMAND ${folder}_tests --report_level=short)
    endif()
endfunction()

# These tests spend most of their time waiting for processes, so they run as parts, by the initials of their suites.
add_suite(e2e)
add_test(NAME e2e_1 COMMAND e2e_tests --report_level=short "--run_test=b*,c*")
add_test(NAME e2e_2 COMMAND e2e_tests --report_level=short "--run_test=p*,s*")
# ThreadSanitizer's own thread wakes ten times a second.
if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
    set(left_out :!display/a_paused_display_never_wakes)
endif()
add_test(NAME e2e_3 COMMAND e2e_tests --report_level=short "--run_test=*:!b*,c*,p*,s*${left_out}")
add_dependencies(e2e_tests arena manual_page)
target_compile_definitions(e2e_tests PRIVATE CMAKE_COMMAND="${CMAKE_COMMAND}" ARENA_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_suite(support)
add_suite(protocol)
add_suite(worlds arena_worlds)
target_sources(worlds_tests PRIVATE worlds/contract.cpp worlds/driver.cpp worlds/random_play.cpp)
add_suite(tui arena_tui)
add_suite(bots arena_bots arena_worlds)
target_sources(bots_tests PRIVATE worlds/driver.cpp)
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

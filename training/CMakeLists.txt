# It has its own copy of the bots' code, compiled for this processor, which makes the training several times faster.
file(GLOB sources CONFIGURE_DEPENDS champion/*.cpp)
foreach(part champion/stations champion/plan champion/memory champion/network champion/senses ladder/styled parts/member
             parts/locator parts/rules parts/surroundings)
    list(APPEND sources ${PROJECT_SOURCE_DIR}/bots/eight_d/${part}.cpp)
endforeach()
add_executable(train_champion EXCLUDE_FROM_ALL ${sources})
build_as_one_file(train_champion)
set_target_properties(train_champion PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(train_champion PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(train_champion PRIVATE arena_support)
target_compile_options(train_champion PRIVATE -O3 -march=native -ffast-math -ffp-contract=fast)
target_link_options(train_champion PRIVATE -ffast-math)
# These two would turn the sums of vectors back into scalar code.
target_compile_options(train_champion PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam;-fno-loop-interchange>")
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    target_compile_options(train_champion PRIVATE -mprefer-vector-width=512)
endif()

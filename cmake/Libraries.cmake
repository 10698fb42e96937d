# The libraries, wherever the system or a conda environment has them.

if(ARENA_STATIC)
    set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
    add_link_options(-static)
endif()

# add_plain_library(TARGET HEADER NAME...) finds a library that not every system gives a CMake file.
function(add_plain_library target header)
    find_library(${target}_LIBRARY NAMES ${ARGN} NAMES_PER_DIR REQUIRED)
    find_path(${target}_INCLUDE_DIR NAMES ${header} PATH_SUFFIXES ${target} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${${target}_LIBRARY}
                                               INTERFACE_INCLUDE_DIRECTORIES ${${target}_INCLUDE_DIR})
endfunction()

# Each shared library slows every start of the arena, which is also the bundled bots and the resource monitor.
add_plain_library(zlib zlib.h libz.a z)
add_plain_library(zstd zstd.h libzstd.a zstd)
add_plain_library(sodium sodium.h libsodium.a sodium)
add_plain_library(seccomp seccomp.h libseccomp.a seccomp)
add_plain_library(ncursesw curses.h libncursesw.a ncursesw)
# Where ncurses is not split in two, its second half is itself.
add_plain_library(tinfo term.h libtinfow.a libtinfo.a tinfow tinfo ncursesw)
target_link_libraries(ncursesw INTERFACE tinfo)

# Boost's shared libraries change their names with each release, so its static ones are used where there are any.
find_package(Boost 1.81 CONFIG REQUIRED)
if(EXISTS ${Boost_DIR}/../../libboost_json.a)
    set(Boost_USE_STATIC_LIBS ON)
endif()
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)

find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

# Distributions have no static fmt or toml++, but both also work as headers alone. support/ compiles toml++ once,
# and fmt too if it is release 9, whose inner names it knows.
add_library(fmt INTERFACE IMPORTED)
target_include_directories(fmt INTERFACE $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(fmt INTERFACE $<$<VERSION_GREATER_EQUAL:${fmt_VERSION},10>:FMT_HEADER_ONLY=1>)
find_path(toml_INCLUDE_DIR toml++/toml.h REQUIRED)
add_library(toml INTERFACE IMPORTED)
target_include_directories(toml INTERFACE ${toml_INCLUDE_DIR})
target_compile_definitions(toml INTERFACE TOML_HEADER_ONLY=0)

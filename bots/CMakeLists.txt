include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

# C++ below kits/ is text to hand to a bot's author; elsewhere it is part of the program.
add_room(bots USES protocol EXCLUDE "^kits/")

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
set(kit_files ${files})
list(FILTER kit_files INCLUDE REGEX "^kits/")
list(FILTER files EXCLUDE REGEX "^kits/|^behaviours/|__pycache__|\\.[ch]pp$|^CMakeLists\\.txt$")
embed_files(bots ${files} ${kit_files})

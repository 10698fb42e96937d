include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

add_room(viewer USES worlds)
# Browsers unpack zlib's format by themselves, and few can unpack zstd.
target_link_libraries(arena_viewer PRIVATE zlib)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} web/*.js web/*.css web/*.html)
embed_files(viewer ${files})

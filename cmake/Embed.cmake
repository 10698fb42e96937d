# embed_files(ROOM FILE...) compiles files, named relative to the current folder, into that room's library.
# The generated source defines ROOM::embedded_files(). The build runs this same file as a script to write it.
function(embed_files room)
    set(target arena_${room})
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} "-DFILES=${ARGN}" -DROOM=${room} -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        COMMENT "Embedding files in ${target}"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
    foreach(path IN LISTS FILES)
        file(READ ${path} hex HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
        string(APPEND rows "        {\"${path}\", \"${escaped}\"sv},\n")
    endforeach()
    file(WRITE ${OUTPUT} "#include \"${ROOM}/embedded.hpp\"

std::span<const ${ROOM}::EmbeddedFile> ${ROOM}::embedded_files() {
    using namespace std::string_view_literals;
    static constexpr EmbeddedFile files[] = {
${rows}    };
    return files;
}
")
endif()

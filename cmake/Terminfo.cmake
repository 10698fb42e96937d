# embed_terminfo(SOURCE DESCRIPTIONS) compiles the terminal descriptions, and defines FALLBACK_TERMINFO for SOURCE as
# a list of strings. Each is a value of the variable TERMINFO that holds one description.
function(embed_terminfo source descriptions)
    find_program(TIC tic REQUIRED)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/terminfo)
    file(REMOVE_RECURSE ${folder})
    file(MAKE_DIRECTORY ${folder})
    execute_process(COMMAND ${TIC} -o ${folder} ${descriptions} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
                    COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${descriptions})

    file(GLOB entries ${folder}/*/arena-*)
    foreach(entry IN LISTS entries)
        file(READ ${entry} hex HEX)
        list(APPEND parts hex:${hex})
    endforeach()
    list(JOIN parts [[","]] value)
    set_property(SOURCE ${source} APPEND PROPERTY COMPILE_DEFINITIONS FALLBACK_TERMINFO="${value}")
endfunction()

include(GNUInstallDirs)

set(manual_page ${CMAKE_CURRENT_BINARY_DIR}/arena.1.gz)
add_custom_command(
    OUTPUT ${manual_page}
    COMMAND perl ${CMAKE_CURRENT_SOURCE_DIR}/manual_page.pl $<TARGET_FILE:arena> <${CMAKE_CURRENT_SOURCE_DIR}/arena.1.in >arena.1
    COMMAND gzip -9nf arena.1
    DEPENDS arena manual_page.pl arena.1.in)
add_custom_target(manual_page ALL DEPENDS ${manual_page})

# The program carries the same scripts, for `arena completion`.
set(scripts)
foreach(shell bash zsh fish)
    file(READ arena.${shell} script)
    string(APPEND scripts "{\"${shell}\", R\"script(${script})script\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS arena.${shell})
endforeach()
file(CONFIGURE OUTPUT include/completion_scripts.inc CONTENT "@scripts@" @ONLY)
target_include_directories(arena_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)

install(TARGETS arena)
install(FILES ${manual_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES arena.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME arena)
# Debian's zsh looks in the first of these below /usr, and in the second below /usr/local.
install(FILES arena.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _arena)
install(FILES arena.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _arena)
install(FILES arena.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(FILES ../README.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The arena developers")
set(CPACK_PACKAGE_DESCRIPTION "Bots in any language play games such as 8D, Scalatron Botwar and Halite III over pipes.
Watch them in the terminal, replay their matches, or rate them in batches.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Perl runs the bundled bots.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "perl (>= 5.36)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap (>= 0.8), libarchive-tools")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, scala-library, python3, nodejs, g++")
include(CPack)

# What a Linux desktop and shell look for, the Debian packages and the archive.
set(HFB_MAINTAINER "The HFB Arcade developers <packages@hfb-arcade.example>" CACHE STRING
    "Who answers for the Debian packages")
string(TIMESTAMP day %Y-%m-%d UTC)
string(TIMESTAMP moment "%a, %d %b %Y 00:00:00 +0000" UTC)
set(share ${CMAKE_INSTALL_DATADIR})

set(arcade_summary "five vector-graphics games")
set(arcade_description "Tower Defense, 4DTris, Droids, Shape Sling and EleMental. Every run is a
replay that can be continued, watched, shared and checked. Maps are drawn in
Tiled, and rules are XML.")
set(server_summary "score server for HFB Arcade")
set(server_description "Keeps online boards in SQLite or MariaDB, checks each score by playing its
replay, and serves a web page. It needs no graphics library.")
set(data_summary "maps, rules and manual of HFB Arcade")
set(data_description "The games play these files, and the score server checks replays against
them.")

# Gives a program its man page and its completion.
function(hfb_document program section component)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.${section}.gz)
    add_custom_command(OUTPUT ${page} DEPENDS ${program} manual VERBATIM
                       COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual $<TARGET_FILE:${program}> ${section}
                               ${${component}_summary} ${day} ${page})
    add_custom_target(${program}-manual ALL DEPENDS ${page})
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section} COMPONENT ${component})
    install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME ${program}
            COMPONENT ${component})
endfunction()

hfb_document(hfb 6 arcade)
if(TARGET hfb-scores)
    hfb_document(hfb-scores 1 server)
endif()

configure_file(org.hfb.Arcade.metainfo.xml.in org.hfb.Arcade.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/org.hfb.Arcade.metainfo.xml DESTINATION ${share}/metainfo
        COMPONENT arcade)
install(FILES org.hfb.Arcade.desktop DESTINATION ${share}/applications COMPONENT arcade)
install(FILES ${PROJECT_SOURCE_DIR}/web/icon.svg DESTINATION ${share}/icons/hicolor/scalable/apps
        RENAME org.hfb.Arcade.svg COMPONENT arcade)

# Makes `component` the Debian package `name`, with the two files that each one must have.
function(hfb_debian_package component name)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
    file(READ ${HFB_FONT_LICENCE} font_licence)
    string(REGEX REPLACE ".*\nFiles: \\*\n" "" font_licence "${font_licence}")
    file(WRITE ${folder}/copyright "${licence}\nThe programs contain the Play typeface:\n\n${font_licence}")
    file(WRITE ${folder}/changelog "${name} (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
               "  * HFB Arcade ${PROJECT_VERSION}.\n\n -- ${HFB_MAINTAINER}  ${moment}\n")
    execute_process(COMMAND gzip -9nf ${folder}/changelog COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${folder}/copyright ${folder}/changelog.gz DESTINATION ${share}/doc/${name}
            COMPONENT ${component} EXCLUDE_FROM_ALL)

    string(TOUPPER ${component} key)
    set(CPACK_DEBIAN_${key}_PACKAGE_NAME ${name} PARENT_SCOPE)
    set(CPACK_DEBIAN_${key}_DESCRIPTION "${${component}_summary}\n${${component}_description}" PARENT_SCOPE)
endfunction()

hfb_debian_package(arcade hfb-arcade)
hfb_debian_package(server hfb-scores)
hfb_debian_package(data hfb-data)

# SDL loads OpenGL as it runs, so dpkg-shlibdeps cannot see it.
set(needs_data "hfb-data (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_ARCADE_PACKAGE_DEPENDS "${needs_data}, libgl1, libegl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_ARCADE_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_ARCADE_PACKAGE_SUGGESTS tiled)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "${needs_data}, adduser, init-system-helpers (>= 1.54)")
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
file(GLOB CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA server/*)
set(CPACK_DEBIAN_DATA_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEB_COMPONENT_INSTALL ON)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_COMPONENTS_ALL arcade server data)
set(CPACK_PACKAGE_CONTACT ${HFB_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
set(CPACK_PACKAGE_FILE_NAME hfb-arcade-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/each-kind.cmake)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)

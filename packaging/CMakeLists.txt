# What is installed beside the programs, and the packages that CPack makes. Each component is one
# Debian package: arcade, server, and the data that both read.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data/ DESTINATION share/hfb COMPONENT data)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE third-party.md
        DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT data)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT data)
install(FILES ${HFB_FONT_LICENCE} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME play-font.txt
        COMPONENT data)

set(CPACK_PACKAGE_NAME hfb-arcade)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/packages)
set(CPACK_STRIP_FILES ON)
if(WIN32)
    add_subdirectory(windows)
else()
    add_subdirectory(linux)
endif()

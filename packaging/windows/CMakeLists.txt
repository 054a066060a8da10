# The icon and manifest of hfb.exe, and the zip that holds it with its DLLs, data and licences.
enable_language(RC)
set(drawing ${PROJECT_SOURCE_DIR}/web/icon.svg)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/hfb.ico)
foreach(size IN ITEMS 16 32 48 256)
    add_custom_command(OUTPUT ${size}.png DEPENDS ${drawing} VERBATIM
                       COMMAND rsvg-convert --width ${size} --output ${size}.png ${drawing})
    list(APPEND pictures ${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS ${pictures} VERBATIM
                   COMMAND icotool --create --output ${icon} ${pictures})
configure_file(hfb.rc.in hfb.rc @ONLY)
add_library(hfb-resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/hfb.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/hfb.rc PROPERTIES
                            OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_SOURCE_DIR}/hfb.manifest")
target_link_libraries(hfb PRIVATE hfb-resources)

# Whatever is not among conda's DLLs is part of Windows, as is the universal C library.
install(CODE "
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND \"${CMAKE_OBJDUMP}\")
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES \"$<TARGET_FILE:hfb>\"
         DIRECTORIES \"${HFB_WINDOWS_LIBRARIES}/conda/Library/bin\" PRE_EXCLUDE_REGEXES ^api-ms-
         RESOLVED_DEPENDENCIES_VAR dlls UNRESOLVED_DEPENDENCIES_VAR part_of_windows)
    file(INSTALL \${dlls} DESTINATION \"\${CMAKE_INSTALL_PREFIX}\")" COMPONENT arcade)
install(DIRECTORY ${HFB_WINDOWS_LIBRARIES}/prefix/licences/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences
        COMPONENT arcade)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME hfb-arcade-${PROJECT_VERSION}-windows-x86_64)
include(CPack)

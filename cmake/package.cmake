# Installs the engine as a library: its archives, its public headers, hfb.pc and a CMake package.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hfb)

install(TARGETS hfb-core hfb-engine EXPORT hfb-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY src/hfb DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} FILES_MATCHING PATTERN "*.h"
        PATTERN "*_internal.h" EXCLUDE
        REGEX "/(shaders|cli|profile|screens)$" EXCLUDE)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

install(EXPORT hfb-targets NAMESPACE hfb:: DESTINATION ${package_folder})
configure_file(cmake/hfb-config.cmake.in hfb-config.cmake @ONLY)
write_basic_package_version_file(hfb-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/hfb-config.cmake ${PROJECT_BINARY_DIR}/hfb-config-version.cmake
        DESTINATION ${package_folder})

# hfb.pc finds its prefix from where it lies, so the installed tree can be moved.
file(RELATIVE_PATH pc_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
string(REPLACE ";" ", " pc_requires "${HFB_CORE_PACKAGES};${HFB_ENGINE_PACKAGES}")
string(REPLACE ">=" " >= " pc_requires "${pc_requires}")
string(REPLACE ";" " " pc_flags "${HFB_DETERMINISM_FLAGS}")
configure_file(cmake/hfb.pc.in hfb.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/hfb.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

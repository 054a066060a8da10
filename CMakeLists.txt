cmake_minimum_required(VERSION 3.22)
project(hfb VERSION 0.1.0 LANGUAGES C)

option(HFB_TESTS "Build the tests" OFF)
option(HFB_WERROR "Treat warnings as errors" OFF)
set(HFB_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize")

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/embed.cmake)
include(cmake/font.cmake)
include(cmake/libraries.cmake)
include(cmake/sources.cmake)

# The build tree mirrors an installed one, so programs find their data the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/share/hfb SYMBOLIC)
install(DIRECTORY data/ DESTINATION share/hfb)

add_subdirectory(src/hfb)
add_subdirectory(src/games)
add_subdirectory(src/arcade)
add_subdirectory(src/scores)
add_subdirectory(bench)
add_subdirectory(examples)
include(cmake/package.cmake)

if(HFB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

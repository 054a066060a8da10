# This folder also builds alone, against an installed engine.
cmake_minimum_required(VERSION 3.22)
project(hfb-examples LANGUAGES C)
if(PROJECT_IS_TOP_LEVEL)
    find_package(hfb REQUIRED)
endif()

add_executable(hfb-toy toy.c)
target_link_libraries(hfb-toy PRIVATE hfb::hfb)

add_executable(hfb-gems gems.c)
target_link_libraries(hfb-gems PRIVATE hfb::hfb)
target_compile_definitions(hfb-gems PRIVATE GEMS_DATA="${CMAKE_CURRENT_SOURCE_DIR}")

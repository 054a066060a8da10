add_executable(hfb-toy toy.c)
target_link_libraries(hfb-toy PRIVATE hfb-engine)

# Tests and benchmarks use the table of games too.
add_library(arcade-games STATIC games.c)
target_link_libraries(arcade-games PUBLIC hfb-games hfb-engine)

add_executable(hfb main.c)
target_link_libraries(hfb PRIVATE arcade-games)
install(TARGETS hfb COMPONENT arcade)

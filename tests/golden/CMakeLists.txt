# scripts/determinism builds this in many ways, with HFB_RULES_ONLY.
add_executable(hfb-golden main.c)
target_link_libraries(hfb-golden PRIVATE hfb-games)

# Each folder here is a game, and gives two libraries: GAME-rules, which needs the core only, and
# GAME-view. `hfb-games` links them all.
add_library(hfb-games INTERFACE)
hfb_folders(games)
foreach(game IN LISTS games)
    hfb_sources(rules_sources ${game}/rules ${game}/bot)
    add_library(${game}-rules STATIC ${rules_sources})
    target_link_libraries(${game}-rules PUBLIC hfb-core)
    target_link_libraries(hfb-games INTERFACE ${game}-rules)
    if(HFB_RULES_ONLY)
        continue()
    endif()

    hfb_sources(view_sources ${game}/view ${game}/editor)
    if(view_sources)
        add_library(${game}-view STATIC ${view_sources})
        target_link_libraries(${game}-view PUBLIC ${game}-rules hfb-engine)
        target_link_libraries(hfb-games INTERFACE ${game}-view)
    endif()

    # A game whose pictures are generated has the program that makes them.
    hfb_sources(art_sources ${game}/art)
    if(art_sources)
        add_executable(hfb-${game}-art ${art_sources})
        target_link_libraries(hfb-${game}-art PRIVATE hfb-engine)
    endif()
endforeach()

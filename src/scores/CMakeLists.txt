# Playing does not need the server, so neither does it need the server's libraries.
pkg_check_modules(SERVER_LIBS QUIET IMPORTED_TARGET libmicrohttpd sqlite3 libmariadb)
find_library(HFB_CSV_LIBRARY csv)
if(NOT SERVER_LIBS_FOUND OR NOT HFB_CSV_LIBRARY)
    message(NOTICE "Leaving out hfb-scores, whose libraries are missing; `make build` installs them.")
    return()
endif()

hfb_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(scores STATIC ${sources})
target_link_libraries(scores PUBLIC hfb-core PkgConfig::SERVER_LIBS ${HFB_CSV_LIBRARY})

# Only the games in check/games.c end up in the program.
file(GLOB game_rules CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src/games ../games/*/rules)
list(TRANSFORM game_rules REPLACE "/" "-")
target_link_libraries(scores PUBLIC ${game_rules})

set(patterns html css js svg ttf)
list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/web/*.)
file(GLOB page_files CONFIGURE_DEPENDS ${patterns})
foreach(file IN LISTS page_files ITEMS ${HFB_FONT_FOLDER}/Play-Regular.ttf
                                       ${HFB_FONT_FOLDER}/Play-Bold.ttf)
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER page_file_${name} symbol)
    hfb_embed(scores ${symbol} ${file})
    string(APPEND declarations "extern const hfb_span ${symbol};\n")
    string(APPEND entries "    {\"/${name}\", &${symbol}},\n")
endforeach()
configure_file(page_files.c.in page_files.c @ONLY)
target_sources(scores PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.c)

add_executable(hfb-scores cli/main.c)
target_link_libraries(hfb-scores PRIVATE scores)
install(TARGETS hfb-scores COMPONENT server)
install(FILES hfb-scores.service DESTINATION lib/systemd/system COMPONENT server)

# The Play typeface is built into the engine, so its licence goes wherever the programs do.
find_path(HFB_FONT_FOLDER Play-Regular.ttf PATHS /usr/share/fonts/truetype/play
          NO_CMAKE_FIND_ROOT_PATH)
find_file(HFB_FONT_LICENCE NAMES OFL.txt copyright
          PATHS ${HFB_FONT_FOLDER} /usr/share/doc/fonts-play
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(NOT HFB_FONT_FOLDER OR NOT HFB_FONT_LICENCE)
    message(FATAL_ERROR "The Play font is missing. Install the package fonts-play, or set "
                        "HFB_FONT_FOLDER to a folder with its .ttf files and OFL.txt.")
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# The installed hfb.pc and CMake package ask for these too.
set(HFB_CORE_PACKAGES libxml-2.0 zlib libzstd libcrypto libxxhash libutf8proc)
set(HFB_ENGINE_PACKAGES sdl2>=2.24 freetype2 libpng stb assimp jansson libcurl>=7.85 libenet)
pkg_check_modules(HFB_CORE_LIBS REQUIRED IMPORTED_TARGET ${HFB_CORE_PACKAGES})
if(NOT HFB_RULES_ONLY)
    pkg_check_modules(HFB_ENGINE_LIBS REQUIRED IMPORTED_TARGET ${HFB_ENGINE_PACKAGES})
endif()

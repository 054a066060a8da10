find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

pkg_check_modules(CORE_LIBS REQUIRED IMPORTED_TARGET
                  libxml-2.0 zlib libzstd libcrypto libxxhash libutf8proc)
pkg_check_modules(ENGINE_LIBS REQUIRED IMPORTED_TARGET sdl2>=2.24 freetype2 libpng stb assimp jansson libcurl>=7.85)

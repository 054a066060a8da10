# Everything that rules and the score server need: no window, graphics or decoder.
hfb_sources(core_sources base formats sim play)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    file(GLOB_RECURSE avx2_sources *_avx2.c)
    file(GLOB_RECURSE avx512_sources *_avx512.c)
    set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS -mavx2)
    set_source_files_properties(${avx512_sources} PROPERTIES COMPILE_OPTIONS "-mavx512vl;-mavx512dq")
endif()
add_library(hfb-core STATIC ${core_sources})
target_include_directories(hfb-core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_compile_options(hfb-core PUBLIC ${HFB_DETERMINISM_FLAGS})
target_link_libraries(hfb-core PUBLIC PkgConfig::HFB_CORE_LIBS Threads::Threads m)

hfb_sources(engine_sources media net draw scene platform ui shell)
add_library(hfb-engine STATIC ${engine_sources})
set_target_properties(hfb-engine PROPERTIES OUTPUT_NAME hfb EXPORT_NAME hfb)
set_target_properties(hfb-core PROPERTIES EXPORT_NAME core)
add_library(hfb::hfb ALIAS hfb-engine)
target_link_libraries(hfb-engine PUBLIC hfb-core PkgConfig::HFB_ENGINE_LIBS)

hfb_embed(hfb-engine hfb_font_regular ${HFB_FONT_FOLDER}/Play-Regular.ttf)
hfb_embed(hfb-engine hfb_font_bold ${HFB_FONT_FOLDER}/Play-Bold.ttf)

# platform/shaders/NAME.STAGE is hfb_shader_NAME_STAGE.
file(GLOB shaders CONFIGURE_DEPENDS platform/shaders/*)
foreach(shader IN LISTS shaders)
    cmake_path(GET shader FILENAME name)
    string(MAKE_C_IDENTIFIER hfb_shader_${name} symbol)
    hfb_embed(hfb-engine ${symbol} ${shader})
endforeach()

if(HFB_SANITIZE MATCHES address)
    set_source_files_properties(platform/window.c PROPERTIES COMPILE_DEFINITIONS HFB_KEEP_DRIVERS)
endif()

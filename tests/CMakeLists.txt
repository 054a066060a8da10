pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

hfb_sources(support_sources support)
add_library(test-support STATIC ${support_sources})
target_include_directories(test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test-support PUBLIC arcade-games PkgConfig::CMOCKA)
target_compile_definitions(test-support PUBLIC HFB_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               HFB_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

# A test that speaks of threads, or makes a pool or a window, is also labelled `threads` and runs
# under ThreadSanitizer.
add_custom_target(threaded-tests)
function(hfb_label_test name folder source)
    set(labels ${folder})
    file(STRINGS ${source} mentions REGEX "[Tt]hread|hfb_pool_create|hfb_window_open" LIMIT_COUNT 1)
    if(mentions)
        list(APPEND labels threads)
        foreach(target IN ITEMS ${name} hfb hfb-toy hfb-scores)
            if(TARGET ${target})
                add_dependencies(threaded-tests ${target})
            endif()
        endforeach()
    endif()
    set_tests_properties(${name} PROPERTIES LABELS "${labels}")
endfunction()

# FOLDER/test_NAME.c is the test FOLDER-NAME, labelled FOLDER. The folder's other C files are
# helpers that its tests share. FOLDER/test_NAME.sh is a test too: it finds HFB_SOURCE_DIR and
# HFB_BIN_DIR in its environment, and exits with 77 to be skipped.
hfb_folders(folders)
list(REMOVE_ITEM folders support)
foreach(folder IN LISTS folders)
    file(GLOB tests CONFIGURE_DEPENDS ${folder}/test_*.c)
    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    set(library test-support)
    if(helpers)
        set(library ${folder}-helpers)
        add_library(${library} STATIC ${helpers})
        target_link_libraries(${library} PUBLIC test-support)
    endif()
    foreach(source IN LISTS tests)
        string(REGEX REPLACE ".*/test_(.*)\\.c" "${folder}-\\1" name ${source})
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${library})
        add_test(NAME ${name} COMMAND ${name})
        hfb_label_test(${name} ${folder} ${source})
    endforeach()

    file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.sh)
    foreach(source IN LISTS scripts)
        string(REGEX REPLACE ".*/test_(.*)\\.sh" "${folder}-\\1" name ${source})
        add_test(NAME ${name} COMMAND bash ${source})
        set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
            "HFB_SOURCE_DIR=${PROJECT_SOURCE_DIR};HFB_BIN_DIR=${PROJECT_BINARY_DIR}/bin")
        hfb_label_test(${name} ${folder} ${source})
    endforeach()
endforeach()

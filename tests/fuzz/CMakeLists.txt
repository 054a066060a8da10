hfb_sources(sources .)
# Every build knows how to compile these, for clang-tidy, but only the fuzzer's does.
add_library(fuzz-targets OBJECT EXCLUDE_FROM_ALL ${sources})
target_include_directories(fuzz-targets PRIVATE ..)
target_link_libraries(fuzz-targets PUBLIC test-support scores)

if(HFB_FUZZER)
    add_executable(hfb-fuzz)
    target_link_libraries(hfb-fuzz PRIVATE fuzz-targets)
    target_link_options(hfb-fuzz PRIVATE -fsanitize=fuzzer)
    add_test(NAME fuzz-brief COMMAND ${PROJECT_SOURCE_DIR}/scripts/fuzz ${PROJECT_BINARY_DIR} brief)
    set_tests_properties(fuzz-brief PROPERTIES LABELS fuzz)
endif()

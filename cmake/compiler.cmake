set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Assertions guard against programmer mistakes and stay on in every build.
set(CMAKE_C_FLAGS_RELEASE "-O2")

# Replays depend on these two, so the engine passes them on to whatever links it.
set(HFB_DETERMINISM_FLAGS -ffp-contract=off -fno-math-errno)

add_compile_definitions(_GNU_SOURCE HFB_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wvla
                    -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wno-psabi)
if(WIN32)
    # For gmtime_r, large files, and as much stack as Linux gives each thread.
    add_compile_definitions(_POSIX_C_SOURCE=200809L _FILE_OFFSET_BITS=64)
    add_link_options(-Wl,--stack,8388608)
endif()
if(HFB_WERROR)
    add_compile_options(-Werror)
endif()
if(HFB_SANITIZE)
    add_compile_options(-fsanitize=${HFB_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${HFB_SANITIZE})
endif()

# The fuzzer shares AddressSanitizer's build. Of libFuzzer's instruments it takes only the counters,
# which cost the other tests little.
if(HFB_SANITIZE MATCHES address AND CMAKE_C_COMPILER_ID STREQUAL Clang)
    set(HFB_FUZZER ON)
    add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table
                        -fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/unguided.txt)
endif()

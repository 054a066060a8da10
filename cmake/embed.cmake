# Builds files into a library.

# Run as a script, this writes the C file OUTPUT, which holds INPUT as the hfb_span SYMBOL.
if(CMAKE_SCRIPT_MODE_FILE)
    file(READ ${INPUT} bytes HEX)
    string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
    file(WRITE ${OUTPUT} "#include \"hfb/base/bytes.h\"\n"
                         "static const uint8_t bytes[] = {${bytes}};\n"
                         "const hfb_span ${SYMBOL} = {bytes, sizeof bytes};\n")
    return()
endif()

# Gives `target` the bytes of `file`, as `const hfb_span symbol`.
function(hfb_embed target symbol file)
    cmake_path(ABSOLUTE_PATH file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM
                       COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${source}
                               -DSYMBOL=${symbol} -P ${script})
    target_sources(${target} PRIVATE ${source})
endfunction()

# Sets `out` to the C files of the given folders, which are relative to the current one.
function(hfb_sources out)
    list(TRANSFORM ARGN APPEND /*.c OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${out} ${files} PARENT_SCOPE)
endfunction()

# Sets `out` to the names of the folders inside the current one.
function(hfb_folders out)
    file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
    list(FILTER entries EXCLUDE REGEX "\\.")
    set(${out} ${entries} PARENT_SCOPE)
endfunction()

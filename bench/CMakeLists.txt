hfb_sources(bench_sources .)
add_executable(hfb-bench ${bench_sources})
target_link_libraries(hfb-bench PRIVATE arcade-games)
install(TARGETS hfb-bench RUNTIME DESTINATION bin)

# Links a peer if it is installed. HFB_HAS_NAME is then 1, and otherwise 0.
function(hfb_peer name package)
    pkg_check_modules(${name} QUIET IMPORTED_TARGET ${package})
    target_compile_definitions(hfb-bench PRIVATE HFB_HAS_${name}=$<BOOL:${${name}_FOUND}>)
    if(${name}_FOUND)
        target_link_libraries(hfb-bench PRIVATE PkgConfig::${name})
    endif()
endfunction()

hfb_peer(CAIRO cairo)
hfb_peer(ODE ode)

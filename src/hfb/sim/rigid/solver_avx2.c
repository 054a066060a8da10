#include "hfb/sim/rigid/solver_passes_internal.h"

void hfb_solver_run_avx2(hfb_solver *solver)
{
    run_solver(solver);
}

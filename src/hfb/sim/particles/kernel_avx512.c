#include "hfb/sim/particles/kernel_internal.h"

void hfb_particle_kernel_avx512(hfb_particle_work *work, uint32_t chunk)
{
    run_kernel(work, chunk);
}

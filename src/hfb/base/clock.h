// Real time, for loops and benchmarks. Rules never read it.
#ifndef HFB_BASE_CLOCK_H
#define HFB_BASE_CLOCK_H

// Seconds from an arbitrary start. Never goes back.
double hfb_clock_now(void);

// Returns at once if `seconds` is not above 0.
void hfb_clock_sleep(double seconds);

#endif

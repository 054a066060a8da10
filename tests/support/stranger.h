// A machine that speaks the network protocol by hand, from docs/network.md, and may then say
// anything. It plays the tally game with no password.
#ifndef TESTS_SUPPORT_STRANGER_H
#define TESTS_SUPPORT_STRANGER_H

#include "hfb/net/lockstep/link.h"

enum {
    STRANGER_CHALLENGE = 0,
    STRANGER_HELLO = 1,
    STRANGER_GOODBYE = 2,
    STRANGER_RUN = 5,
    STRANGER_TICKS = 6,
};

// The answer to a host's challenge: one seat, for "Eve".
hfb_buffer stranger_hello(hfb_span challenge);
// Its input for the first tick of the first match: one command for `seat`.
hfb_buffer stranger_input(uint8_t seat, int32_t amount);

#endif

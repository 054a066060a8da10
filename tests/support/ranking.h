// A game's runs, before a real score server.
#ifndef TESTS_SUPPORT_RANKING_H
#define TESTS_SUPPORT_RANKING_H

#include "hfb/play/run.h"

// Fails unless the server ranks the finished run, and refuses it with a point added.
void assert_server_verifies(hfb_run *run);

#endif

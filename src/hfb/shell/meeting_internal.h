// From a request for a game to a session between machines, for the lobby and the command line.
#ifndef HFB_SHELL_MEETING_INTERNAL_H
#define HFB_SHELL_MEETING_INTERNAL_H

#include "hfb/net/lockstep/session.h"
#include "hfb/shell/library_internal.h"

typedef struct hfb_meeting {
    bool hosts;
    const char *address;
    const char *password; // Optional.
    uint32_t guests;      // How many machines a host waits for; 0 if it is not said.
    hfb_name name;
} hfb_meeting;

// The request's players are this machine's. A host's map must load. NULL on failure.
hfb_session *hfb_meeting_open(const hfb_library *library, const hfb_request *request,
                              const hfb_meeting *meeting, hfb_error *error);
// Starts the host's match for everyone who is there. NULL on failure.
hfb_run *hfb_meeting_start(const hfb_library *library, const hfb_request *request,
                           hfb_session *session, const hfb_match_plan *plan, hfb_error *error);

#endif

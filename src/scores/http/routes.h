// The routes of docs/api.md.
#ifndef SCORES_HTTP_ROUTES_H
#define SCORES_HTTP_ROUTES_H

#include "scores/http/request.h"

// Never NULL: the last route takes any path, and looks for a file of the web page.
const route *route_find(const char *path);

// reads.c
void answer_scores(request *call);
void answer_boards(request *call);
void answer_player(request *call);
void answer_histogram(request *call);
void answer_standings(request *call);

// writes.c
bool admit_member(request *call, refusal *why);
bool admit_submission(request *call, refusal *why);
bool admit_upload(request *call, refusal *why);
void answer_accepts(request *call);
void answer_submit(request *call);
void answer_upload(request *call);
void check_upload(job *work);

// files.c
void answer_page_file(request *call);
void answer_replay(request *call);
void fetch_replay(job *work);

// health.c
void answer_health(request *call);
void answer_metrics(request *call);

#endif

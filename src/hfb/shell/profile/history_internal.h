// One game's finished runs: the local high scores, and the progress that follows from them.
#ifndef HFB_SHELL_PROFILE_HISTORY_INTERNAL_H
#define HFB_SHELL_PROFILE_HISTORY_INTERNAL_H

#include "hfb/shell/profile/stored_internal.h"

enum {
    HFB_RECORD_NAME_SIZE = 64,
    HFB_DATE_SIZE = 17
};

typedef struct hfb_record {
    char replay[HFB_RECORD_NAME_SIZE]; // Its file in the replays folder. Unique.
    char map[HFB_MAP_NAME_SIZE];
    char mode[HFB_ID_SIZE];
    char date[HFB_DATE_SIZE]; // Local time, as "2027-01-02 16:30".
    hfb_name name;
    uint64_t score;
    uint32_t stars;
    hfb_outcome outcome;
    bool assisted;
} hfb_record;

// A zeroed history is empty.
typedef struct hfb_history {
    hfb_record *records; // Highest score first; the earlier one on a tie.
    size_t count;
    size_t capacity;
} hfb_history;

// Which records are ranked together.
typedef struct hfb_table {
    const char *map;
    const char *mode;
    bool assisted;
} hfb_table;

// The best that unassisted runs have done.
typedef struct hfb_progress {
    uint64_t score;
    uint32_t stars;
    bool won;
    bool played;
} hfb_progress;

extern const hfb_stored_format hfb_history_format;

void hfb_history_free(hfb_history *history);
// Adds the record, or replaces the one with the same replay.
void hfb_history_put(hfb_history *history, const hfb_record *record);

// The table's next record after `previous`, or its first if that is NULL. NULL at the end.
// Runs with no points are in no table.
const hfb_record *hfb_history_next(const hfb_history *history, hfb_table table,
                                   const hfb_record *previous);
uint32_t hfb_history_count(const hfb_history *history, hfb_table table);
hfb_progress hfb_history_progress(const hfb_history *history, const char *map, const char *mode);

#endif

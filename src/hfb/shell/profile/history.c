#include "hfb/shell/profile/history_internal.h"

#include <inttypes.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"

void hfb_history_free(hfb_history *history)
{
    free(history->records);
    *history = (hfb_history){0};
}

// Searches from the end, so that loading a file that is in order takes linear time.
static void insert(hfb_history *history, const hfb_record *record)
{
    history->records =
        hfb_grow(history->records, &history->capacity, history->count + 1, sizeof *record);
    size_t place = history->count++;
    for (; place > 0 && history->records[place - 1].score < record->score; place--) {
        history->records[place] = history->records[place - 1];
    }
    history->records[place] = *record;
}

void hfb_history_put(hfb_history *history, const hfb_record *record)
{
    size_t kept = 0;
    for (size_t i = 0; i < history->count; i++) {
        if (strcmp(history->records[i].replay, record->replay) != 0) {
            history->records[kept++] = history->records[i];
        }
    }
    history->count = kept;
    insert(history, record);
}

static bool belongs(const hfb_record *record, hfb_table table)
{
    return record->assisted == table.assisted && strcmp(record->map, table.map) == 0 &&
           hfb_text_matches(record->mode, table.mode);
}

const hfb_record *hfb_history_next(const hfb_history *history, hfb_table table,
                                   const hfb_record *previous)
{
    for (size_t i = previous != NULL ? (size_t)(previous - history->records) + 1 : 0;
         i < history->count; i++) {
        const hfb_record *record = &history->records[i];
        if (record->score > 0 && belongs(record, table)) {
            return record;
        }
    }
    return NULL;
}

uint32_t hfb_history_count(const hfb_history *history, hfb_table table)
{
    uint32_t count = 0;
    for (const hfb_record *record = hfb_history_next(history, table, NULL); record != NULL;
         record = hfb_history_next(history, table, record)) {
        count++;
    }
    return count;
}

hfb_progress hfb_history_progress(const hfb_history *history, const char *map, const char *mode)
{
    const hfb_table table = {.map = map, .mode = mode};
    hfb_progress progress = {0};
    for (size_t i = 0; i < history->count; i++) {
        const hfb_record *record = &history->records[i];
        if (!belongs(record, table)) {
            continue;
        }
        progress.score = HFB_MAX(progress.score, record->score);
        progress.stars = HFB_MAX(progress.stars, record->stars);
        progress.won = progress.won || record->outcome == HFB_WON;
        progress.played = true;
    }
    return progress;
}

static void read_history(void *contents, hfb_node *root)
{
    hfb_history *history = contents;
    history->count = 0;
    HFB_XML_EACH (node, root, "run") {
        hfb_record record = {
            .score = hfb_xml_u64_or(node, "score", 0),
            .stars = (uint32_t)hfb_xml_int_or(node, "stars", 0, 3, 0),
            .outcome = (hfb_outcome)hfb_xml_choice(node, "outcome", hfb_outcome_names),
            .assisted = hfb_xml_bool_or(node, "assisted", false),
        };
        hfb_text_copy(record.replay, sizeof record.replay, hfb_xml_text(node, "replay"));
        hfb_text_copy(record.map, sizeof record.map, hfb_xml_text_or(node, "map", ""));
        hfb_text_copy(record.mode, sizeof record.mode, hfb_xml_text(node, "mode"));
        hfb_text_copy(record.date, sizeof record.date, hfb_xml_text(node, "date"));
        hfb_text_copy(record.name.text, sizeof record.name.text, hfb_xml_text(node, "name"));
        insert(history, &record);
    }
}

static void write_history(const void *contents, hfb_node *root)
{
    const hfb_history *history = contents;
    for (size_t i = 0; i < history->count; i++) {
        const hfb_record *record = &history->records[i];
        hfb_node *node = hfb_xml_add(root, "run");
        hfb_xml_set(node, "map", "%s", record->map);
        hfb_xml_set(node, "mode", "%s", record->mode);
        hfb_xml_set(node, "name", "%s", record->name.text);
        hfb_xml_set(node, "score", "%" PRIu64, record->score);
        hfb_xml_set(node, "outcome", "%s", hfb_outcome_names[record->outcome]);
        hfb_xml_set(node, "stars", "%u", record->stars);
        hfb_xml_set(node, "assisted", "%s", record->assisted ? "true" : "false");
        hfb_xml_set(node, "date", "%s", record->date);
        hfb_xml_set(node, "replay", "%s", record->replay);
    }
}

const hfb_stored_format hfb_history_format = {"history", 1, read_history, write_history};

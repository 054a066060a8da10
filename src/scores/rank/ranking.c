#include "scores/rank/ranking.h"

#include <string.h>

#include "hfb/base/memory.h"

static uint32_t high_half(uint64_t print)
{
    return (uint32_t)(print >> 32);
}

static uint32_t add_board(ranking *ranks, const char *id)
{
    const uint32_t count = ranks->board_ids.count;
    const uint32_t number = dictionary_add(&ranks->board_ids, id);
    if (number == count) {
        ranks->boards = hfb_grow(ranks->boards, &ranks->board_capacity, count + 1, sizeof(board));
        ranks->boards[number] = (board){.id = ranks->board_ids.words[number]};
        board_id_parse(id, &ranks->boards[number].parts);
    }
    return number;
}

static uint32_t add_person(ranking *ranks, const char *name)
{
    const uint32_t count = ranks->names.count;
    const uint32_t number = dictionary_add(&ranks->names, name);
    if (number == count) {
        char *folded = fold_case(name);
        ranks->people = hfb_grow(ranks->people, &ranks->person_capacity, count + 1, sizeof(person));
        ranks->people[number] = (person){.folded = hfb_arena_text(&ranks->folded_names, folded)};
        free(folded);
    }
    return number;
}

static const claim *find_claim(const ranking *ranks, uint64_t print)
{
    table_probe probe = {.hash = high_half(print)};
    while (table_next(&ranks->claim_of_print, &probe)) {
        if (ranks->claims[probe.value].print == print) {
            return &ranks->claims[probe.value];
        }
    }
    return NULL;
}

static void add_claim(ranking *ranks, uint64_t print, uint32_t owner)
{
    if (print == 0 || find_claim(ranks, print) != NULL) {
        return;
    }
    const uint32_t number = ranks->claim_of_print.count;
    ranks->claims = hfb_grow(ranks->claims, &ranks->claim_capacity, number + 1, sizeof(claim));
    ranks->claims[number] = (claim){print, owner};
    table_add(&ranks->claim_of_print, high_half(print), number);
}

static void claim_run(ranking *ranks, const record *entry, person *player)
{
    const uint32_t owner = dictionary_add(&ranks->owners, entry->owner);
    add_claim(ranks, entry->identity, owner);
    add_claim(ranks, entry->opening, owner);
    if (!player->claimed) {
        player->claimed = true;
        player->owner = owner;
    }
}

static void add_row(ranking *ranks, const record *entry)
{
    const uint32_t board_number = add_board(ranks, entry->board);
    const uint32_t person_number = add_person(ranks, entry->name);
    board *scores = &ranks->boards[board_number];
    person *player = &ranks->people[person_number];
    const uint32_t entrant_number =
        board_enter(scores, person_number, ranks->names.words[person_number], player->folded);
    row *added = &ranks->rows[entry->id];
    *added = (row){
        .score = entry->score,
        .time = entry->time,
        .entrant = entrant_number,
        .previous = scores->entrants[entrant_number].latest,
        .identity = (uint32_t)entry->identity,
        .board = board_number & 0xfffffff,
        .exists = true,
        .verified = entry->kind == RECORD_RUN,
    };
    scores->entrants[entrant_number].latest = entry->id;
    if (!player->hidden) {
        added->first_rank = board_list(scores, ranks->rows, entry->id);
    }
    if (entry->time >= ranks->latest_time) {
        ranks->latest_time = entry->time;
        ranks->latest_board = board_number;
    }
    if (entry->identity != 0) {
        table_add(&ranks->row_of_identity, high_half(entry->identity), entry->id);
    }
    if (entry->kind == RECORD_RUN) {
        claim_run(ranks, entry, player);
    }
}

// Lists or unlists the row, as its own mark and its name's now demand.
static void relist(ranking *ranks, uint32_t id)
{
    const row *changed = &ranks->rows[id];
    board *scores = &ranks->boards[changed->board];
    const bool visible =
        !changed->hidden && !ranks->people[scores->entrants[changed->entrant].person].hidden;
    if (visible && !changed->listed) {
        board_list(scores, ranks->rows, id);
    } else if (!visible && changed->listed) {
        board_unlist(scores, ranks->rows, id);
    }
}

static void hide_row(ranking *ranks, uint32_t id, bool hidden)
{
    if (ranking_row(ranks, id) != NULL) {
        ranks->rows[id].hidden = hidden;
        relist(ranks, id);
    }
}

// Losing a best row costs a search for the next, so those go last.
static void relist_entrant(ranking *ranks, const entrant *player)
{
    for (uint32_t id = player->latest; id != 0; id = ranks->rows[id].previous) {
        const tally *own = player->tallies;
        if (id != own[PERIOD_ALL].best && id != own[PERIOD_WEEK].best &&
            id != own[PERIOD_DAY].best) {
            relist(ranks, id);
        }
    }
    for (uint32_t id = player->latest; id != 0; id = ranks->rows[id].previous) {
        relist(ranks, id);
    }
}

static void hide_name(ranking *ranks, const char *name, bool hidden)
{
    const uint32_t number = add_person(ranks, name);
    ranks->people[number].hidden = hidden;
    for (uint32_t i = 0; i < ranks->board_ids.count; i++) {
        const entrant *player = board_find(&ranks->boards[i], number);
        if (player != NULL) {
            relist_entrant(ranks, player);
        }
    }
}

static void release_name(ranking *ranks, const char *name)
{
    const uint32_t number = add_person(ranks, name);
    ranks->people[number].claimed = false;
}

void ranking_apply(ranking *ranks, const record *entry)
{
    if (entry->id <= ranks->last_id) {
        return;
    }
    ranks->rows = hfb_grow(ranks->rows, &ranks->row_capacity, (size_t)entry->id + 1, sizeof(row));
    memset(&ranks->rows[ranks->last_id + 1], 0, (entry->id - ranks->last_id) * sizeof(row));
    ranks->last_id = entry->id;
    switch (entry->kind) {
    case RECORD_SCORE:
    case RECORD_RUN:
        add_row(ranks, entry);
        break;
    case RECORD_HIDE_ROW:
    case RECORD_UNHIDE_ROW:
        hide_row(ranks, entry->target, entry->kind == RECORD_HIDE_ROW);
        break;
    case RECORD_HIDE_NAME:
    case RECORD_UNHIDE_NAME:
        hide_name(ranks, entry->name, entry->kind == RECORD_HIDE_NAME);
        break;
    case RECORD_RELEASE_NAME:
        release_name(ranks, entry->name);
        break;
    }
}

static void visit(void *ranks, const record *entry)
{
    ranking_apply(ranks, entry);
}

bool ranking_load(ranking *ranks, store *log, hfb_error *error)
{
    uint32_t last = 0;
    return store_last(log, &last, error) &&
           store_read(log, ranks->last_id, last, visit, ranks, error);
}

void ranking_free(ranking *ranks)
{
    for (uint32_t i = 0; i < ranks->board_ids.count; i++) {
        board_free(&ranks->boards[i]);
    }
    free(ranks->rows);
    free(ranks->boards);
    free(ranks->people);
    free(ranks->claims);
    table_free(&ranks->row_of_identity);
    table_free(&ranks->claim_of_print);
    dictionary_free(&ranks->board_ids);
    dictionary_free(&ranks->names);
    dictionary_free(&ranks->owners);
    hfb_arena_free(&ranks->folded_names);
    *ranks = (ranking){0};
}

static uint32_t find_original(const ranking *ranks, uint64_t identity)
{
    table_probe probe = {.hash = high_half(identity)};
    while (table_next(&ranks->row_of_identity, &probe)) {
        if (ranks->rows[probe.value].identity == (uint32_t)identity) {
            return probe.value;
        }
    }
    return 0;
}

static bool is_sender(const ranking *ranks, uint32_t owner, const record *entry)
{
    return strcmp(ranks->owners.words[owner], entry->owner) == 0;
}

static bool is_anothers(const ranking *ranks, uint64_t print, const record *entry)
{
    const claim *first = find_claim(ranks, print);
    return first != NULL && !is_sender(ranks, first->owner, entry);
}

bool ranking_admits(const ranking *ranks, const record *entry, uint32_t *original, refusal *why)
{
    const bool is_run = entry->kind == RECORD_RUN;
    *original = 0;
    if (is_run &&
        (is_anothers(ranks, entry->identity, entry) || is_anothers(ranks, entry->opening, entry))) {
        return refuse(why, HTTP_CONFLICT, "copied_run", "another player has already sent this run");
    }
    *original = find_original(ranks, entry->identity);
    if (*original != 0) {
        return true;
    }
    const person *player = ranking_person(ranks, entry->name);
    if (player != NULL && player->hidden) {
        return refuse(why, HTTP_FORBIDDEN, "name_hidden",
                      "this server does not take that name; choose another");
    }
    if (is_run && player != NULL && player->claimed && !is_sender(ranks, player->owner, entry)) {
        return refuse(why, HTTP_CONFLICT, "name_taken",
                      "that name belongs to another player here; choose another");
    }
    return is_run || ranks->board_ids.count < RANKING_MAX_BOARDS ||
           ranking_board(ranks, entry->board) != NULL ||
           refuse(why, HTTP_FORBIDDEN, "too_many_boards",
                  "this server has no room for a new board");
}

const row *ranking_row(const ranking *ranks, uint64_t id)
{
    return id >= 1 && id <= ranks->last_id && ranks->rows[id].exists ? &ranks->rows[id] : NULL;
}

const board *ranking_board(const ranking *ranks, const char *id)
{
    uint32_t number = 0;
    return dictionary_find(&ranks->board_ids, id, &number) ? &ranks->boards[number] : NULL;
}

const person *ranking_person(const ranking *ranks, const char *name)
{
    uint32_t number = 0;
    return dictionary_find(&ranks->names, name, &number) ? &ranks->people[number] : NULL;
}

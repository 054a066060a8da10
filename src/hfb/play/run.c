#include "hfb/play/run.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/play/catalog.h"
#include "hfb/play/snapshots_internal.h"

struct hfb_run {
    const hfb_rules *rules;
    hfb_game_desc source;
    void *game;
    hfb_replay replay;
    bool result_is_stale; // Live play has moved on since the header's result was written.
    hfb_place place;
    bool seekable;
    hfb_snapshots snapshots;
    hfb_events unheard; // Stands in for a NULL list.
    hfb_path file;
};

static void offer_snapshot(hfb_run *run)
{
    if (run->seekable) {
        hfb_snapshots_offer(&run->snapshots, run->place, hfb_rules_state(run->rules, run->game));
    }
}

static bool find_map(hfb_run *run, hfb_error *error)
{
    hfb_game_desc *source = &run->source;
    if (run->rules->mapless || run->rules->modes[source->mode].daily) {
        return true;
    }
    source->map = hfb_catalog_map_blob(source->content, source->setup);
    return source->map != NULL ||
           hfb_fail(error, NULL, 0, "the content has no map named '%s'", source->setup->map);
}

// Takes over `replay`, whether or not it succeeds.
static hfb_run *create_run(const hfb_run_desc *desc, hfb_replay replay, hfb_error *error)
{
    hfb_run *run = hfb_alloc(1, sizeof *run);
    run->rules = desc->rules;
    run->seekable = desc->seekable;
    run->replay = replay;
    hfb_setup *setup = &run->replay.header.setup;
    run->source = (hfb_game_desc){
        .setup = setup,
        .content = replay.content,
        .workers = desc->workers,
        .vectors = desc->vectors,
    };
    if (hfb_rules_check_setup(run->rules, setup, &run->source.mode, error) &&
        find_map(run, error)) {
        run->game = hfb_rules_create(run->rules, &run->source, error);
    }
    if (run->game == NULL) {
        hfb_run_destroy(run);
        return NULL;
    }
    offer_snapshot(run);
    return run;
}

hfb_run *hfb_run_start(const hfb_run_desc *desc, const hfb_setup *setup, hfb_bundle *content,
                       hfb_error *error)
{
    hfb_replay replay = {
        .header = {.rules_version = desc->rules->version, .setup = *setup},
        .content = hfb_bundle_retain(content),
    };
    hfb_text_copy(replay.header.game, sizeof replay.header.game, desc->rules->id);
    hfb_run *run = create_run(desc, replay, error);
    if (run != NULL) {
        hfb_bundle_seal(content);
        run->replay.header.digest = hfb_bundle_digest(content, desc->rules->version);
        run->result_is_stale = true;
    }
    return run;
}

static bool check_origin(const hfb_rules *rules, const hfb_replay *replay, const char *file,
                         hfb_error *error)
{
    const hfb_replay_header *header = &replay->header;
    if (strcmp(header->game, rules->id) != 0) {
        return hfb_fail(error, file, 0, "this is a replay of %s, not %s", header->game, rules->id);
    }
    if (header->rules_version > rules->version) {
        return hfb_fail(error, file, 0, "the replay has newer rules (%u); update the program",
                        header->rules_version);
    }
    const hfb_digest digest = hfb_bundle_digest(replay->content, header->rules_version);
    if (memcmp(digest.bytes, header->digest.bytes, HFB_DIGEST_SIZE) != 0) {
        return hfb_fail(error, file, 0, "the replay's content is not what it was played with");
    }
    return true;
}

hfb_run *hfb_run_open(const hfb_run_desc *desc, const hfb_replay *replay, const char *file,
                      hfb_error *error)
{
    if (!check_origin(desc->rules, replay, file, error)) {
        return NULL;
    }
    hfb_run *run = create_run(desc, hfb_replay_copy(replay), error);
    if (run == NULL) {
        char cause[HFB_ERROR_TEXT_SIZE];
        hfb_error_set(error, file, 0, "%s", hfb_error_text(error, cause));
        return NULL;
    }
    run->file = hfb_path_format("%s", file);
    return run;
}

void hfb_run_destroy(hfb_run *run)
{
    if (run == NULL) {
        return;
    }
    if (run->game != NULL) {
        hfb_rules_destroy(run->rules, run->game);
    }
    hfb_snapshots_free(&run->snapshots);
    hfb_replay_free(&run->replay);
    free(run);
}

const hfb_rules *hfb_run_rules(const hfb_run *run)
{
    return run->rules;
}

const hfb_game_desc *hfb_run_source(const hfb_run *run)
{
    return &run->source;
}

const hfb_name *hfb_run_names(const hfb_run *run)
{
    return run->replay.header.names;
}

const void *hfb_run_game(const hfb_run *run)
{
    return run->game;
}

uint32_t hfb_run_tick(const hfb_run *run)
{
    return run->place.tick;
}

uint32_t hfb_run_length(const hfb_run *run)
{
    return run->replay.header.ticks;
}

hfb_outcome hfb_run_outcome(const hfb_run *run)
{
    return run->rules->outcome(run->game);
}

hfb_result hfb_run_result(const hfb_run *run)
{
    hfb_result result = {0};
    run->rules->result(run->game, &result);
    result.assisted = result.assisted || run->replay.header.assisted;
    return result;
}

uint64_t hfb_run_last_hash(const hfb_run *run)
{
    assert(run->replay.hash_count > 0);
    return run->replay.hashes[run->replay.hash_count - 1];
}

const hfb_replay *hfb_run_replay(hfb_run *run)
{
    if (run->result_is_stale) {
        hfb_replay_header *header = &run->replay.header;
        header->outcome = hfb_run_outcome(run);
        header->score = hfb_run_result(run).score;
        header->hash = hfb_rules_hash(run->rules, run->game);
        run->result_is_stale = false;
    }
    return &run->replay;
}

bool hfb_run_at_end(const hfb_run *run)
{
    return run->place.tick == run->replay.header.ticks &&
           run->place.next_command == run->replay.command_count;
}

static bool apply_command(hfb_run *run, hfb_command command, hfb_events *events)
{
    if (hfb_run_outcome(run) != HFB_RUNNING) {
        return hfb_refuse(events, "The game is over");
    }
    if (command.player >= hfb_setup_everyone(run->source.setup)) {
        return hfb_refuse(events, "There is no such player");
    }
    return run->rules->apply(run->game, command, events);
}

// Returns whether a second has just ended.
static bool step_game(hfb_run *run, hfb_events *events)
{
    run->rules->step(run->game, events);
    run->place.tick++;
    offer_snapshot(run);
    return run->place.tick % HFB_TICK_RATE == 0;
}

bool hfb_run_apply(hfb_run *run, hfb_command command, hfb_events *events)
{
    assert(hfb_run_at_end(run));
    events = events != NULL ? events : &run->unheard;
    hfb_replay *replay = &run->replay;
    if (replay->command_count == HFB_REPLAY_MAX_COMMANDS) {
        return hfb_refuse(events, "This run has reached its limit of commands");
    }
    if (!apply_command(run, command, events)) {
        return false;
    }
    replay->commands = hfb_grow(replay->commands, &replay->command_capacity,
                                replay->command_count + 1, sizeof *replay->commands);
    replay->commands[replay->command_count++] = (hfb_timed_command){run->place.tick, command};
    run->place.next_command++;
    run->result_is_stale = true;
    return true;
}

void hfb_run_step(hfb_run *run, hfb_events *events)
{
    assert(hfb_run_at_end(run));
    hfb_replay *replay = &run->replay;
    if (hfb_run_outcome(run) != HFB_RUNNING || run->place.tick == HFB_REPLAY_MAX_TICKS) {
        return;
    }
    if (step_game(run, events != NULL ? events : &run->unheard)) {
        replay->hashes = hfb_grow(replay->hashes, &replay->hash_capacity, replay->hash_count + 1,
                                  sizeof *replay->hashes);
        replay->hashes[replay->hash_count++] = hfb_rules_hash(run->rules, run->game);
    }
    replay->header.ticks = run->place.tick;
    run->result_is_stale = true;
}

void hfb_run_set_name(hfb_run *run, uint32_t player, const hfb_name *name)
{
    assert(player < run->source.setup->players);
    run->replay.header.names[player] = *name;
}

void hfb_run_mark_assisted(hfb_run *run)
{
    run->replay.header.assisted = true;
}

static bool depart(const hfb_run *run, const char *how, hfb_error *error)
{
    return hfb_fail(error, run->file.text, 0, "the game departs from the replay at tick %u: %s",
                    run->place.tick, how);
}

static bool apply_recorded(hfb_run *run, hfb_events *events, hfb_error *error)
{
    const hfb_replay *replay = &run->replay;
    hfb_place *place = &run->place;
    for (; place->next_command < replay->command_count; place->next_command++) {
        const hfb_timed_command *timed = &replay->commands[place->next_command];
        if (timed->tick != place->tick) {
            break;
        }
        if (!apply_command(run, timed->command, events)) {
            char how[128];
            hfb_text_format(how, sizeof how, "a command is refused (%s)", events->refusal);
            return depart(run, how, error);
        }
    }
    return true;
}

static bool play_tick(hfb_run *run, hfb_events *events, hfb_error *error)
{
    if (!apply_recorded(run, events, error)) {
        return false;
    }
    if (hfb_run_outcome(run) != HFB_RUNNING) {
        return depart(run, "it is already over", error);
    }
    if (step_game(run, events) && hfb_rules_hash(run->rules, run->game) !=
                                      run->replay.hashes[run->place.tick / HFB_TICK_RATE - 1]) {
        return depart(run, "its state differs", error);
    }
    return true;
}

// Commands may follow the last tick: the player built while paused, then quit.
static bool play_ending(hfb_run *run, hfb_events *events, hfb_error *error)
{
    const hfb_replay_header *claim = &hfb_run_replay(run)->header;
    if (!apply_recorded(run, events, error)) {
        return false;
    }
    if (hfb_rules_hash(run->rules, run->game) != claim->hash) {
        return depart(run, "its last state differs", error);
    }
    const uint64_t score = hfb_run_result(run).score;
    if (hfb_run_outcome(run) != claim->outcome || score != claim->score) {
        char how[128];
        hfb_text_format(how, sizeof how, "it is %s with %" PRIu64 " points, not %s with %" PRIu64,
                        hfb_outcome_names[hfb_run_outcome(run)], score,
                        hfb_outcome_names[claim->outcome], claim->score);
        return depart(run, how, error);
    }
    return true;
}

bool hfb_run_advance(hfb_run *run, hfb_events *events, hfb_error *error)
{
    events = events != NULL ? events : &run->unheard;
    if (run->place.tick < hfb_run_length(run) && !play_tick(run, events, error)) {
        return false;
    }
    return run->place.tick < hfb_run_length(run) || play_ending(run, events, error);
}

// Goes to just before the commands of `tick`, which is in the record.
static bool go_to(hfb_run *run, uint32_t tick, hfb_error *error)
{
    hfb_run_replay(run); // The result must be noted before the game leaves the end.
    const hfb_place place = run->place;
    const bool has_passed =
        tick < place.tick ||
        (place.next_command > 0 && run->replay.commands[place.next_command - 1].tick == tick);
    const hfb_snapshot *snapshot = hfb_snapshots_before(&run->snapshots, tick);
    assert(snapshot != NULL || !has_passed);
    if (snapshot != NULL && (has_passed || snapshot->place.tick > place.tick)) {
        const hfb_span state = hfb_rules_state(run->rules, run->game);
        memcpy((void *)state.data, snapshot->state, state.size);
        run->place = snapshot->place;
    }
    while (run->place.tick < tick) {
        if (!play_tick(run, &run->unheard, error)) {
            return false;
        }
    }
    return true;
}

bool hfb_run_seek(hfb_run *run, uint32_t tick, hfb_error *error)
{
    const uint32_t length = hfb_run_length(run);
    if (tick < length) {
        return go_to(run, tick, error);
    }
    return (run->place.tick == length || go_to(run, length, error)) &&
           play_ending(run, &run->unheard, error);
}

void hfb_run_rewind(hfb_run *run, uint32_t tick)
{
    assert(tick <= run->place.tick);
    hfb_error error;
    const bool repeated = go_to(run, tick, &error);
    assert(repeated); // This very process has played these ticks before.
    (void)repeated;
    run->replay.header.ticks = tick;
    run->replay.command_count = run->place.next_command;
    run->replay.hash_count = tick / HFB_TICK_RATE;
    hfb_snapshots_drop_after(&run->snapshots, tick);
    hfb_run_mark_assisted(run);
    run->result_is_stale = true;
}

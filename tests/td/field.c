#include "td/field.h"

#include "games/td/bot/bots.h"
#include "games/td/rules/rules.h"
#include "hfb/base/text.h"
#include "hfb/play/crew.h"

enum {
    LONGEST_GAME = 10 * 60 * 60 * HFB_TICK_RATE,
    LONGEST_WAVE = 3 * 60 * HFB_TICK_RATE,
};

// A walker takes 16 ticks to cross a cell, and so 192 to cross the map.
static const char base_rules[] =
    "<rules>"
    "<game difficulty='plain' refund='75' waves-at-once='2'/>"
    "<score bounty='10' wave='1000' life='50' worth='2' two-stars='50' three-stars='100'/>"
    "<difficulty id='plain' waves='test' money='300' lives='4'><health step='50' curve='10'/>"
    "</difficulty>"
    "<waves id='test'><wave bonus='20'><group enemy='walker'/></wave></waves>"
    "<enemy id='walker' name='Walker' health='100' speed='3.75' bounty='7'/>"
    "<enemy id='tank' name='Tank' health='1000' speed='3.75' bounty='9' lives='3'/>"
    "<tower id='gun' name='Gun'><against enemy='tank' percent='50'/>"
    "<level cost='100' range='20' reload='0.5'><beam/><damage amount='30'/></level>"
    "<level cost='150' range='20' reload='0.5'><beam/><damage amount='50'/></level></tower>"
    "</rules>";

static const hfb_run_desc desc = {.rules = &td_rules};

static hfb_run *try_mode(const char *mod, const char *map, const char *mode, hfb_error *error)
{
    char wrapped[4096];
    hfb_text_format(wrapped, sizeof wrapped, "<rules>%s</rules>", mod);
    const char *tmx = map != NULL ? map : FIELD_MAP FIELD_PATH "</map>";
    hfb_bundle *content = hfb_bundle_create();
    assert_non_null(hfb_bundle_add(content, "base.xml", hfb_span_of_text(base_rules), error));
    assert_non_null(hfb_bundle_add(content, "mod.xml", hfb_span_of_text(wrapped), error));
    assert_non_null(hfb_bundle_add(content, "maps/field.tmx", hfb_span_of_text(tmx), error));
    hfb_setup setup = {.map = "field"};
    hfb_text_copy(setup.mode, sizeof setup.mode, mode);
    hfb_run *run = hfb_run_start(&desc, &setup, content, error);
    hfb_bundle_release(content);
    return run;
}

hfb_run *field_try(const char *mod, const char *map, hfb_error *error)
{
    return try_mode(mod, map, "", error);
}

hfb_run *field_start(const char *mod, const char *map)
{
    return field_start_mode(mod, map, "");
}

hfb_run *field_start_mode(const char *mod, const char *map, const char *mode)
{
    hfb_error error = {0};
    hfb_run *run = try_mode(mod, map, mode, &error);
    assert_ok(run != NULL, &error);
    return run;
}

void field_assert_refused(const char *mod, const char *map, const char *place, const char *cause)
{
    hfb_error error = {0};
    char text[HFB_ERROR_TEXT_SIZE];
    assert_null(field_try(mod, map, &error));
    assert_contains(hfb_error_text(&error, text), place);
    assert_contains(text, cause);
}

void field_step(hfb_run *run, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        hfb_run_step(run, NULL);
    }
}

void field_must(hfb_run *run, hfb_command command)
{
    assert_null(td_refusal(field_game(run), command));
    assert_true(hfb_run_apply(run, command, NULL));
}

void field_assert_refusal(hfb_run *run, hfb_command command, const char *reason)
{
    hfb_events events = {0};
    assert_false(hfb_run_apply(run, command, &events));
    assert_string_equal(events.refusal, reason);
}

void field_finish(hfb_run *run, const char *bot)
{
    hfb_error error = {0};
    hfb_crew crew = {0};
    const td_state *state = field_game(run)->state;
    assert_ok(hfb_crew_fill(&crew, run, td_bots, bot, &error), &error);
    while (hfb_run_outcome(run) == HFB_RUNNING) {
        assert_true(hfb_run_tick(run) < LONGEST_GAME);
        assert_true(state->assault_count == 0 ||
                    state->tick - state->assaults[0].sent_at < LONGEST_WAVE);
        hfb_crew_step(&crew, run, NULL);
    }
    hfb_crew_free(&crew);
}

hfb_run *field_play_mode(const char *map, const char *mode, const char *bot, uint64_t seed)
{
    hfb_error error = {0};
    const hfb_catalog catalog = field_catalog();
    hfb_setup setup = {.seed = seed};
    hfb_text_copy(setup.mode, sizeof setup.mode, mode);
    hfb_bundle *content = hfb_catalog_gather(&catalog, map, &setup, &error);
    assert_ok(content != NULL, &error);
    hfb_run *run = hfb_run_start(&desc, &setup, content, &error);
    hfb_bundle_release(content);
    assert_ok(run != NULL, &error);
    field_finish(run, bot);
    return run;
}

hfb_run *field_play(const char *map, const char *bot, uint64_t seed)
{
    return field_play_mode(map, "", bot, seed);
}

// Events to sounds, debris and call-outs.
#include "games/sling/view/view_internal.h"

#include "hfb/base/text.h"

static const hfb_sound_desc sounds[SLING_EVENT_COUNT] = {
    [SLING_FIRED] = {{{HFB_TRIANGLE, 260, 70, 0.22f, .volume = 0.6f},
                      {HFB_NOISE, 5000, 600, 0.25f, .volume = 0.25f}}},
    [SLING_STRUCK] = {{{HFB_SINE, 150, 45, 0.18f, .volume = 0.8f},
                       {HFB_NOISE, 1200, 200, 0.07f, .volume = 0.3f}}},
    [SLING_BLASTED] = {{{HFB_NOISE, 1600, 60, 0.7f, .volume = 0.7f},
                        {HFB_SINE, 90, 28, 0.55f, .volume = 0.8f}}},
    [SLING_SHATTERED] = {{{HFB_NOISE, 9000, 2500, 0.2f, .volume = 0.25f},
                          {HFB_TRIANGLE, 2100, 1500, 0.12f, .volume = 0.12f}}},
    [SLING_SPAWNED] = {{{HFB_SINE, 200, 420, 0.15f, .volume = 0.2f}}},
    [SLING_BREACHED] = {{{HFB_SAW, 110, 40, 0.5f, .volume = 0.5f},
                         {HFB_NOISE, 900, 80, 0.5f, .volume = 0.6f}}},
    [SLING_WAVE_BEGAN] = {{{HFB_SAW, 147, .seconds = 0.4f, .attack = 0.05f, .volume = 0.2f},
                           {HFB_SAW, 220, .seconds = 0.7f, .delay = 0.25f, .volume = 0.2f}}},
    [SLING_WAVE_ENDED] = {{{HFB_TRIANGLE, 392, .seconds = 0.25f},
                           {HFB_TRIANGLE, 523, .seconds = 0.25f, .delay = 0.1f},
                           {HFB_TRIANGLE, 784, .seconds = 0.5f, .delay = 0.2f}}},
    [SLING_CHOSE] = {{{HFB_TRIANGLE, 620, 760, 0.05f, .volume = 0.25f}}},
    [SLING_BOUGHT] = {{{HFB_SINE, 880, .seconds = 0.1f},
                       {HFB_SINE, 1320, .seconds = 0.3f, .delay = 0.07f}}},
};

static const hfb_sound_desc creak = {{{HFB_SAW, 70, 130, 0.05f, .volume = 0.12f}}};
static const float chime_pitches[SLING_BEST_COMBO] = {523, 587, 659, 784, 880, 1047, 1175, 1319};

void sling_make_sounds(sling_view *view)
{
    for (int type = 0; type < SLING_EVENT_COUNT; type++) {
        if (sounds[type].tones[0].seconds > 0) {
            view->sounds[type] = hfb_sound_create(view->audio, &sounds[type]);
        }
    }
    for (int i = 0; i < SLING_BEST_COMBO; i++) {
        const hfb_sound_desc chime = {{{HFB_TRIANGLE, chime_pitches[i], .seconds = 0.3f}}};
        view->chimes[i] = hfb_sound_create(view->audio, &chime);
    }
    view->creak = hfb_sound_create(view->audio, &creak);
}

static void announce(sling_view *view, hfb_color color, const char *words, uint32_t number)
{
    view->banner = (sling_banner){.color = color};
    hfb_text_format(view->banner.text, sizeof view->banner.text, "%s%u", words, number);
}

static void show_blast(sling_view *view, const hfb_event *event)
{
    const hfb_color color = view->looks[event->kind].color;
    const float radius = event->to.x;
    sling_add_debris(view, (sling_debris){SLING_FLASH, event->at, color, radius, .seconds = 0.4f});
    sling_add_debris(view, (sling_debris){SLING_RIPPLE, event->at, color, radius, .seconds = 0.6f});
    sling_scatter(view, (sling_debris){SLING_SPARK, event->at, color, .seconds = 0.7f},
                  (uint32_t)(3 * radius), 3 * radius);
    hfb_effects_shake(view->effects, fminf(radius, 14));
}

static void show_shattering(sling_view *view, const hfb_event *event)
{
    const sling_content *content = &view->game->content;
    const sling_shape *shape = sling_part(content, event->kind, SLING_SHAPE);
    const float radius = shape != NULL ? content->solids[shape->solid].radius : 0;
    const hfb_color color = view->looks[event->kind].color;
    const sling_debris shard = {
        SLING_SHARD, event->at,
        color,       0.6f * sqrtf(radius),
        1.7f,        .velocity = hfb_v3_limit(hfb_v3_scale(event->to, 0.5f), 8)};
    sling_scatter(view, shard, (uint32_t)(2 + 9 * radius), 9 + 2 * radius);
    sling_add_debris(
        view, (sling_debris){SLING_FLASH, event->at, color, 2.5f * radius, .seconds = 0.25f});
}

static void show_score(sling_view *view, const hfb_event *event)
{
    static const char *const calls[SLING_BEST_COMBO] = {
        "",        "DOUBLE ×", "TRIPLE ×",    "SMASH ×",
        "HAVOC ×", "MAYHEM ×", "AVALANCHE ×", "SHAPESTORM ×"};
    const uint32_t step = HFB_MIN(event->subject, SLING_BEST_COMBO) - 1;
    const hfb_color color = step == 0 ? HFB_TEXT : hfb_mix(HFB_YELLOW, HFB_ORANGE, (float)step / 5);
    sling_add_debris(view, (sling_debris){SLING_LABEL,
                                          event->at,
                                          color,
                                          15 + 1.5f * (float)step,
                                          1.1f,
                                          {0, 3 + (float)step, 0},
                                          .number = event->value});
    hfb_sound_play(view->audio, view->chimes[step], 0.6f, 0);
    view->learned[SLING_LEARN_HIT] = true;
    if (step > 0) {
        announce(view, color, calls[step], event->subject);
        view->learned[SLING_LEARN_COMBO] = true;
    }
}

static void show(sling_view *view, const hfb_event *event)
{
    switch ((sling_event)event->type) {
    case SLING_FIRED:
        view->twang = 0.25f + 0.75f * (float)event->value / SLING_FULL_PULL;
        view->since_fired = 0;
        view->pull = 0;
        view->learned[SLING_LEARN_FIRE] = true;
        hfb_effects_shake(view->effects, 3 * view->twang);
        break;
    case SLING_STRUCK:
        sling_scatter(view, (sling_debris){SLING_SPARK, event->at, 0xffe8c0ff, .seconds = 0.4f},
                      (uint32_t)HFB_MIN(event->value / 14, 9), 12);
        break;
    case SLING_BLASTED:
        show_blast(view, event);
        break;
    case SLING_SHATTERED:
        show_shattering(view, event);
        break;
    case SLING_SCORED:
        show_score(view, event);
        break;
    case SLING_SPAWNED:
        sling_add_debris(view, (sling_debris){SLING_FLASH, event->at,
                                              view->looks[event->kind].color, 3, .seconds = 0.5f});
        break;
    case SLING_BREACHED:
        view->alarm = 1;
        hfb_effects_shake(view->effects, 16);
        break;
    case SLING_WAVE_BEGAN:
        announce(view, HFB_TEXT, "WAVE ", view->game->state->cleared + 1);
        break;
    default:
        view->learned[SLING_LEARN_CHOOSE] |= event->type == SLING_CHOSE;
        view->learned[SLING_LEARN_BUY] |= event->type == SLING_BOUGHT;
        break;
    }
}

void sling_observe(void *self, const hfb_events *events, bool stepped)
{
    (void)stepped;
    sling_view *view = self;
    for (uint32_t i = 0; i < events->count; i++) {
        const hfb_event *event = &events->items[i];
        const float distance = sling_range_of(event->at) / SLING_MOST_RANGE;
        const float force = event->type == SLING_STRUCK ? fminf((float)event->value / 90, 1) : 1;
        const float pan =
            sinf(sling_bearing_of(event->at) - view->heading) * fminf(4 * distance, 1);
        hfb_sound_play(view->audio, view->sounds[event->type], force / (1 + distance), pan);
        show(view, event);
    }
}

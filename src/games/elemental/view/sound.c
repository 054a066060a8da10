#include "games/elemental/view/sound.h"

#include "hfb/base/path.h"

static const float earshot = 9;
static const float excitement = 0.03f; // What a tick of fighting adds to the music's energy,
static const float calming = 0.002f;   // and what any other takes away.

static const hfb_sound_desc descs[ELEM_SOUNDS] = {
    [ELEM_EARTH] = {{{HFB_NOISE, 900, 500, 0.25f, .attack = 0.05f, .volume = 0.4f}}},
    [ELEM_WATER] = {{{HFB_NOISE, 2600, 1800, 0.25f, .attack = 0.05f, .volume = 0.25f},
                     {HFB_SINE, 320, 700, 0.07f, .volume = 0.06f}}},
    [ELEM_AIR] = {{{HFB_NOISE, 500, 1500, 0.3f, .attack = 0.1f, .volume = 0.3f}}},
    [ELEM_SOUND_FIRE] = {{{HFB_NOISE, 5000, 700, 0.16f, .volume = 0.16f}}},
    [ELEM_SOUND_DIG] = {{{HFB_NOISE, 170, 110, 0.3f, .attack = 0.04f, .volume = 0.8f}}},
    [ELEM_SOUND_EVENT + ELEM_SPAWNED] = {{{HFB_SINE, 330, 990, 0.4f, .volume = 0.25f},
                                          {HFB_TRIANGLE, 660, 1320, 0.3f, 0.12f, .volume = 0.15f}}},
    [ELEM_SOUND_EVENT + ELEM_JUMPED] = {{{HFB_NOISE, 400, 1200, 0.14f, .volume = 0.2f}}},
    [ELEM_SOUND_EVENT + ELEM_WOUNDED] = {{{HFB_TRIANGLE, 190, 90, 0.08f, .volume = 0.4f}}},
    [ELEM_SOUND_EVENT + ELEM_ABSORBED] = {{{HFB_SINE, 880, 1320, 0.12f, .volume = 0.2f}}},
    [ELEM_SOUND_EVENT + ELEM_KILLED] = {{{HFB_SAW, 420, 50, 0.7f, .volume = 0.35f},
                                         {HFB_NOISE, 2500, 200, 0.5f, .volume = 0.5f}}},
    [ELEM_SOUND_EVENT +
        ELEM_AREA_OPENED] = {{{HFB_NOISE, 150, 900, 2.5f, .attack = 0.5f, .volume = 0.7f},
                              {HFB_SINE, 55, 110, 1.2f, .volume = 0.4f}}},
    [ELEM_SOUND_EVENT + ELEM_AREA_POPPED] = {{{HFB_SINE, 300, 60, 0.25f, .volume = 0.4f}}},
    [ELEM_SOUND_EVENT + ELEM_LIGHTNING] = {{{HFB_NOISE, 7000, 900, 0.12f, .volume = 0.5f},
                                            {HFB_NOISE, 300, 70, 0.8f, 0.05f, .volume = 0.8f}}},
    [ELEM_SOUND_EVENT + ELEM_PROP_BROKEN] = {{{HFB_NOISE, 1800, 250, 0.3f, .volume = 0.6f},
                                              {HFB_SQUARE, 130, 60, 0.12f, .volume = 0.2f}}},
    [ELEM_SOUND_EVENT + ELEM_FLAG_TAKEN] = {{{HFB_SQUARE, 523, 0, 0.12f, .volume = 0.15f},
                                             {HFB_SQUARE, 784, 0, 0.3f, 0.11f, .volume = 0.15f}}},
    [ELEM_SOUND_EVENT + ELEM_FLAG_DROPPED] = {{{HFB_SQUARE, 587, 0, 0.12f, .volume = 0.15f},
                                               {HFB_SQUARE, 392, 0, 0.3f, 0.11f, .volume = 0.15f}}},
    [ELEM_SOUND_EVENT + ELEM_FLAG_RETURNED] = {{{HFB_TRIANGLE, 392, 784, 0.4f, .volume = 0.3f}}},
    [ELEM_SOUND_EVENT + ELEM_FLAG_CAPTURED] = {{{HFB_SAW, 523, 0, 0.2f, .volume = 0.2f},
                                                {HFB_SAW, 659, 0, 0.2f, 0.13f, .volume = 0.2f},
                                                {HFB_SAW, 784, 0, 0.9f, 0.26f, .volume = 0.2f},
                                                {HFB_SAW, 1047, 0, 0.8f, 0.39f, .volume = 0.2f}}},
    [ELEM_SOUND_EVENT + ELEM_HILL_TAKEN] = {{{HFB_TRIANGLE, 440, 660, 0.25f, .volume = 0.25f}}},
    [ELEM_SOUND_EVENT + ELEM_HILL_MOVED] = {{{HFB_SINE, 880, 0, 0.5f, .volume = 0.3f},
                                             {HFB_SINE, 660, 0, 0.8f, 0.2f, .volume = 0.3f}}},
};

bool elem_sounds_load(elem_sounds *sounds, const hfb_view_desc *desc, hfb_error *error)
{
    sounds->audio = desc->audio;
    for (uint32_t i = 0; i < ELEM_SOUNDS; i++) {
        sounds->sounds[i] = hfb_sound_create(desc->audio, &descs[i]);
    }
    const hfb_path path = hfb_path_format("%s/art/music.xml", desc->data_folder);
    hfb_xml *xml = hfb_xml_load(path.text, error);
    if (xml == NULL) {
        return false;
    }
    hfb_node *root = hfb_xml_root(xml, "music");
    for (uint32_t i = 0; i < ELEM_ELEMENTS; i++) {
        sounds->moods[i] = hfb_mood_read(hfb_xml_child(root, elem_element_names[i]));
    }
    const bool read = hfb_xml_finish(xml, error);
    hfb_xml_free(xml);
    return read;
}

static bool is_fighting(const elem_game *game, const elem_player *player, const hfb_events *events)
{
    bool wounded = false;
    for (const hfb_event *event = events->items; event < events->items + events->count; event++) {
        wounded |= event->type == ELEM_WOUNDED && &game->state->players[event->subject] == player;
    }
    return wounded || (player->doing & ELEM_ATTACK) != 0;
}

void elem_sounds_follow(elem_sounds *sounds, const elem_game *game, const elem_player *players,
                        uint32_t count, const hfb_events *events)
{
    hfb_listener listeners[HFB_MAX_LISTENERS] = {0};
    bool fighting = false;
    for (uint32_t i = count; i-- > 0;) { // Backward, so that the first has the last word.
        const elem_player *player = &players[i];
        const hfb_vec2 ahead = hfb_direction(elem_radians(player->harness.yaw));
        const float side = count == 1 ? 0 : i % 2 == 0 ? -0.5f : 0.5f;
        listeners[i] = (hfb_listener){elem_eye(player), {ahead.x, 0, ahead.y}, earshot, side};
        if (sounds->elements[i] != player->harness.element + 1) {
            sounds->elements[i] = player->harness.element + 1;
            sounds->in_use = (elem_element)player->harness.element;
        }
        fighting |= is_fighting(game, player, events);
    }
    hfb_audio_listen(sounds->audio, listeners, count);
    sounds->energy = HFB_CLAMP(sounds->energy + (fighting ? excitement : -calming), 0, 1);
    hfb_mood mood = sounds->moods[sounds->in_use];
    mood.energy = sounds->energy;
    hfb_audio_sustain_music(sounds->audio, &mood);
}

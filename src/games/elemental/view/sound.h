// What the people at this machine hear: sounds from where they are made, and music.
#ifndef ELEM_VIEW_SOUND_H
#define ELEM_VIEW_SOUND_H

#include "games/elemental/rules/game.h"
#include "hfb/shell/view.h"

typedef enum elem_sound {
    ELEM_SOUND_STREAM, // One for each element.
    ELEM_SOUND_FIRE = ELEM_ELEMENTS,
    ELEM_SOUND_DIG,
    ELEM_SOUND_EVENT, // One for each type of event.
    ELEM_SOUNDS = ELEM_SOUND_EVENT + ELEM_EVENT_TYPES,
} elem_sound;

typedef struct elem_sounds {
    hfb_audio *audio;
    hfb_sound sounds[ELEM_SOUNDS];
    hfb_mood moods[ELEM_ELEMENTS];
    elem_element in_use;                 // The one that a listener has last chosen.
    int32_t elements[HFB_MAX_LISTENERS]; // Theirs a tick ago, plus one.
    float energy;
} elem_sounds;

bool elem_sounds_load(elem_sounds *sounds, const hfb_view_desc *desc, hfb_error *error);
// After each tick, with the players who have viewports, in order.
void elem_sounds_follow(elem_sounds *sounds, const elem_game *game, const elem_player *players,
                        uint32_t count, const hfb_events *events);

#endif

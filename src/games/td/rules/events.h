// What the rules report to views. Places are in cells, and a subject is its object's slot.
#ifndef TD_RULES_EVENTS_H
#define TD_RULES_EVENTS_H

typedef enum td_event_type {
    // `kind` is the tower's kind and `at` the tower, which is the subject.
    TD_BUILT,    // value: the cost
    TD_UPGRADED, // value: the cost
    TD_SOLD,     // value: the refund
    TD_BEAMED,   // value: its level; to: the target
    TD_LAUNCHED, // value: its level; to: the target
    TD_PULSED,   // value: its level; to: the target

    // `kind` is the tower's kind and `at` the burst.
    TD_BURST, // value: the radius, TD_CELL to a cell

    // `kind` is the enemy's kind and `at` the enemy, which is the subject.
    TD_SPAWNED,
    TD_HIT,    // value: the damage
    TD_KILLED, // value: the bounty
    TD_LEAKED, // value: the lives lost

    // The subject is the wave, from 0.
    TD_WAVE_SENT,
    TD_WAVE_CLEARED, // value: the bonus
} td_event_type;

#endif

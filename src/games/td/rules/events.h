// What the rules report to views. Places are in cells, and a subject is its object's slot.
#ifndef TD_RULES_EVENTS_H
#define TD_RULES_EVENTS_H

typedef enum td_event_type {
    // `kind` is the tower's kind and `at` the tower, which is the subject.
    TD_BUILT,    // value: the cost
    TD_UPGRADED, // value: the cost
    TD_SOLD,     // value: the refund
    TD_UNDONE,   // value: the refund
    TD_PAID,     // value: its income
    TD_FIRED,    // value: its level; to: the target, or the end of a lance

    // `kind` is the tower's kind.
    TD_JUMPED, // A chain, from `at` to `to`.
    TD_BURST,  // value: the radius, TD_CELL to a cell

    // `kind` is the enemy's kind and `at` the enemy, which is the subject.
    TD_SPAWNED,
    TD_HIT,       // value: the damage
    TD_DEFLECTED, // value: the shield that is left
    TD_AFFLICTED, // value: the td_effect_type, which it did not have before
    TD_SHIFTED,   // value: the distance ahead, or back if negative; to: where it now is
    TD_CAST,      // value: the td_power_type
    TD_HEALED,    // value: the health regained
    TD_KILLED,    // value: the bounty
    TD_LEAKED,    // value: the lives lost

    // The subject is the wave, from 0.
    TD_WAVE_SENT, // value: the bonus for sending early
    TD_WAVE_FRENZIED,
    TD_INTEREST_PAID, // value: the interest
    TD_WAVE_CLEARED,  // value: the bonus

    TD_PERK_BOUGHT, // `kind` is the perk.
} td_event_type;

#endif

// Subsystems, which update a store's families in a stated order and talk through messages.
// Messages that are still waiting when a tick ends lie in the state block, like the store.
#ifndef HFB_SIM_SUBSYSTEMS_H
#define HFB_SIM_SUBSYSTEMS_H

#include "hfb/sim/store.h"

// Each game numbers its own types, from 0 to 31, and gives the last two fields their meaning.
typedef struct hfb_message {
    uint32_t type;
    hfb_id to;
    uint32_t tag;
    float amount;
} hfb_message;

// Like hfb_store, it only says where things are.
typedef struct hfb_mail {
    uint32_t capacity;
    uint32_t *count;
    hfb_message *messages; // Oldest first.
} hfb_mail;

typedef struct hfb_subsystem {
    void (*update)(void *context); // All of its components together. Optional.
    void (*receive)(void *context, const hfb_message *message);
    uint32_t hears; // A bit for each type of message that it receives.
} hfb_subsystem;

// For block layouts.
void hfb_mail_carve(hfb_mail *mail, hfb_block *block, uint32_t capacity);
// False, with the message dropped, if there is no room.
bool hfb_mail_post(hfb_mail *mail, hfb_message message);

// Updates each subsystem in turn, and after each delivers the messages that are waiting. A message
// goes to its hearers in the same order, for as long as its object lives. Replies wait for the next
// delivery, so a tick ends whatever they set off.
void hfb_subsystems_run(const hfb_subsystem *subsystems, uint32_t count, const hfb_store *store,
                        hfb_mail *mail, void *context);

#endif

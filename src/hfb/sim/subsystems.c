#include "hfb/sim/subsystems.h"

#include <string.h>

void hfb_mail_carve(hfb_mail *mail, hfb_block *block, uint32_t capacity)
{
    mail->capacity = capacity;
    mail->count = hfb_block_take(block, 1, sizeof *mail->count);
    mail->messages = hfb_block_take(block, capacity, sizeof *mail->messages);
}

bool hfb_mail_post(hfb_mail *mail, hfb_message message)
{
    if (*mail->count == mail->capacity) {
        return false;
    }
    mail->messages[(*mail->count)++] = message;
    return true;
}

static void deliver(const hfb_subsystem *subsystems, uint32_t count, const hfb_store *store,
                    hfb_mail *mail, void *context)
{
    const uint32_t due = *mail->count;
    for (uint32_t i = 0; i < due; i++) {
        const hfb_message *message = &mail->messages[i];
        for (uint32_t j = 0; j < count && hfb_store_alive(store, message->to); j++) {
            if (subsystems[j].hears >> message->type & 1) {
                subsystems[j].receive(context, message);
            }
        }
    }
    *mail->count -= due;
    memmove(mail->messages, mail->messages + due, *mail->count * sizeof *mail->messages);
}

void hfb_subsystems_run(const hfb_subsystem *subsystems, uint32_t count, const hfb_store *store,
                        hfb_mail *mail, void *context)
{
    for (uint32_t i = 0; i < count; i++) {
        if (subsystems[i].update != NULL) {
            subsystems[i].update(context);
        }
        deliver(subsystems, count, store, mail, context);
    }
}

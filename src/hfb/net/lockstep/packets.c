// Sending packets, and the exchange of ticks, which is the same in both directions.
#include <math.h>

#include "hfb/base/clock.h"
#include "hfb/net/lockstep/session_internal.h"

enum {
    TICKS_BUDGET = 1000, // Bytes. With the last tick's, that fits one datagram.
    LONGEST_INTERVAL = 4,
};

static const double resend_seconds = 0.1;

hfb_buffer hfb_packet(hfb_message message)
{
    hfb_buffer packet = {0};
    hfb_write_u8(&packet, (uint8_t)message);
    return packet;
}

void hfb_say(hfb_session *session, uint32_t peer, hfb_buffer *packet)
{
    const hfb_carriage carriage = packet->data[0] == HFB_SAY_TICKS ? HFB_HASTILY : HFB_SURELY;
    hfb_link_send(session->link, peer, hfb_buffer_span(packet), carriage);
    hfb_buffer_free(packet);
}

void hfb_say_text(hfb_session *session, uint32_t peer, hfb_message message, const char *text)
{
    hfb_buffer packet = hfb_packet(message);
    hfb_write_text(&packet, text);
    hfb_say(session, peer, &packet);
}

bool hfb_read_whole(const hfb_reader *in)
{
    return !in->failed && in->rest.size == 0;
}

static uint32_t whole_ticks(double seconds)
{
    return (uint32_t)fmin(ceil(seconds * HFB_TICK_RATE), HFB_MAX_DELAY);
}

// Each packet repeats a round trip's worth of ticks, so on a long way fewer are sent.
hfb_timing hfb_timing_of(const hfb_session *session, uint32_t peer)
{
    const hfb_latency latency = hfb_link_latency(session->link, peer);
    const uint32_t round_trip = whole_ticks(latency.round_trip);
    const uint32_t interval = HFB_MIN(1 + round_trip / 4, LONGEST_INTERVAL);
    return (hfb_timing){round_trip, interval, 2 * interval + whole_ticks(1.5 * latency.jitter)};
}

void hfb_send_ticks(hfb_session *session, uint32_t peer, const hfb_tape *tape)
{
    hfb_remote *remote = &session->remotes[peer];
    const double now = hfb_clock_now();
    if (tape->ticks < remote->sent + hfb_timing_of(session, peer).interval &&
        now < remote->sent_at + resend_seconds) {
        return;
    }
    hfb_buffer packet = hfb_packet(HFB_SAY_TICKS);
    hfb_write_u8(&packet, session->match);
    hfb_write_u32(&packet, remote->heard.ticks);
    hfb_tape_write(tape, remote->acknowledged, TICKS_BUDGET, &packet);
    hfb_say(session, peer, &packet);
    remote->sent = tape->ticks;
    remote->sent_at = now;
}

bool hfb_hear_ticks(hfb_session *session, uint32_t peer, hfb_reader *in, const hfb_tape *sent,
                    const hfb_tape_limits *limits)
{
    hfb_remote *remote = &session->remotes[peer];
    if (hfb_read_u8(in) != session->match) {
        return !in->failed;
    }
    const uint32_t acknowledged = hfb_read_u32(in);
    if (acknowledged > sent->ticks) {
        return false;
    }
    remote->acknowledged = HFB_MAX(remote->acknowledged, acknowledged);
    return hfb_tape_read(&remote->heard, in, limits) && hfb_read_whole(in);
}

// Packets to and from other machines, over ENet. One thread owns a link.
#ifndef HFB_NET_LOCKSTEP_LINK_H
#define HFB_NET_LOCKSTEP_LINK_H

#include "hfb/base/bytes.h"
#include "hfb/base/error.h"

enum {
    HFB_DEFAULT_PORT = 8471,
    HFB_LINK_PEERS = 16, // Room for a full match, and for telling others that it is full.
    HFB_LINK_MAX_PACKET = 64 << 10,
};

typedef struct hfb_link hfb_link;

typedef enum hfb_link_news {
    HFB_PEER_CAME,
    HFB_PEER_SENT,
    HFB_PEER_WENT, // Also when it never answered.
} hfb_link_news;

typedef struct hfb_link_event {
    hfb_link_news news;
    uint32_t peer;   // Below HFB_LINK_PEERS.
    hfb_span packet; // Valid until the next event.
} hfb_link_event;

typedef enum hfb_carriage {
    HFB_SURELY,  // In order, and sent again until it arrives.
    HFB_HASTILY, // Once. It is thrown away if a later one overtakes it.
} hfb_carriage;

// In seconds.
typedef struct hfb_latency {
    double round_trip;
    double jitter;
} hfb_latency;

// `address` is "[ADDR:]PORT"; with no ADDR it is all of this machine's, and port 0 is any free one.
// NULL on failure.
hfb_link *hfb_link_listen(const char *address, hfb_error *error);
// `address` is "HOST[:PORT]", which becomes peer 0. NULL on failure.
hfb_link *hfb_link_connect(const char *address, hfb_error *error);
// Waits up to a second for what was sent surely to arrive. Accepts NULL.
void hfb_link_close(hfb_link *link);

// Nothing is received, and little is sent, but during this call. False if `wait` seconds pass with
// no event.
bool hfb_link_next(hfb_link *link, double wait, hfb_link_event *event);
void hfb_link_send(hfb_link *link, uint32_t peer, hfb_span packet, hfb_carriage carriage);
// Parts from the peer once it has all that was sent surely. Its events may go on until then.
void hfb_link_part(hfb_link *link, uint32_t peer);

uint16_t hfb_link_port(const hfb_link *link);
hfb_latency hfb_link_latency(const hfb_link *link, uint32_t peer);
// Sent and received, with the IP and UDP headers.
uint64_t hfb_link_traffic(const hfb_link *link);

#endif

#include "hfb/net/lockstep/link.h"

#include <string.h>

#include <enet/enet.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"
#include "hfb/base/number.h"
#include "hfb/base/text.h"

enum {
    CHANNELS = 2, // One for each carriage, so that a lost sure packet holds up no hasty one.
    DATAGRAM_HEADERS = 28,
    PING_MS = 250,
    SILENCE_MS = 8000,
    MAX_WAITING_BYTES = 8 << 20,
};

static const double parting_seconds = 1;

struct hfb_link {
    ENetHost *host;
    ENetPacket *packet; // The last one received.
};

static bool resolve(const char *name, const char *port, ENetAddress *out, hfb_error *error)
{
    uint64_t number = HFB_DEFAULT_PORT;
    if (port != NULL && (!hfb_parse_u64(port, &number) || number > UINT16_MAX)) {
        return hfb_fail(error, NULL, 0, "'%s' is not a port; use a number up to 65535", port);
    }
    *out = (ENetAddress){ENET_HOST_ANY, (uint16_t)number};
    return name == NULL || enet_address_set_host(out, name) == 0 ||
           hfb_fail(error, NULL, 0, "no machine is known as '%s'; give a name or an IPv4 address",
                    name);
}

// Without a colon, the text is a port to listen on or a machine to connect to.
static bool parse_address(const char *text, bool listens, ENetAddress *out, hfb_error *error)
{
    const char *colon = strrchr(text, ':');
    if (colon == NULL) {
        return listens ? resolve(NULL, text, out, error) : resolve(text, NULL, out, error);
    }
    char name[256];
    hfb_text_format(name, sizeof name, "%.*s", (int)(colon - text), text);
    return resolve(name, colon + 1, out, error);
}

static ENetHost *create_host(const char *text, bool listens, hfb_error *error)
{
    ENetAddress address;
    if (!parse_address(text, listens, &address, error)) {
        return NULL;
    }
    ENetHost *host =
        enet_host_create(listens ? &address : NULL, listens ? HFB_LINK_PEERS : 1, CHANNELS, 0, 0);
    if (host == NULL) {
        hfb_error_set(error, NULL, 0, "cannot open '%s'; it may be in use, or not this machine's",
                      text);
        return NULL;
    }
    host->maximumPacketSize = HFB_LINK_MAX_PACKET;
    host->maximumWaitingData = MAX_WAITING_BYTES;
    if (!listens) {
        enet_peer_timeout(enet_host_connect(host, &address, CHANNELS, 0), 0, SILENCE_MS,
                          SILENCE_MS);
    }
    return host;
}

static hfb_link *open_link(const char *address, bool listens, hfb_error *error)
{
    if (enet_initialize() != 0) {
        hfb_error_set(error, NULL, 0, "the system offers no network");
        return NULL;
    }
    ENetHost *host = create_host(address, listens, error);
    if (host == NULL) {
        enet_deinitialize();
        return NULL;
    }
    hfb_link *link = hfb_alloc(1, sizeof *link);
    link->host = host;
    return link;
}

hfb_link *hfb_link_listen(const char *address, hfb_error *error)
{
    return open_link(address, true, error);
}

hfb_link *hfb_link_connect(const char *address, hfb_error *error)
{
    return open_link(address, false, error);
}

static bool has_peers(const ENetHost *host)
{
    for (size_t i = 0; i < host->peerCount; i++) {
        if (host->peers[i].state != ENET_PEER_STATE_DISCONNECTED) {
            return true;
        }
    }
    return false;
}

void hfb_link_close(hfb_link *link)
{
    if (link == NULL) {
        return;
    }
    for (uint32_t peer = 0; peer < link->host->peerCount; peer++) {
        hfb_link_part(link, peer);
    }
    const double deadline = hfb_clock_now() + parting_seconds;
    while (has_peers(link->host) && hfb_clock_now() < deadline) {
        hfb_link_next(link, 0.01, &(hfb_link_event){0});
    }
    enet_packet_destroy(link->packet);
    enet_host_destroy(link->host);
    enet_deinitialize();
    free(link);
}

static void tune(ENetPeer *peer)
{
    enet_peer_ping_interval(peer, PING_MS);
    enet_peer_timeout(peer, 0, SILENCE_MS, SILENCE_MS);
    // ENet would take jitter for congestion, and throw hasty packets away.
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

bool hfb_link_next(hfb_link *link, double wait, hfb_link_event *event)
{
    enet_packet_destroy(link->packet);
    link->packet = NULL;
    ENetEvent next;
    if (enet_host_service(link->host, &next, (uint32_t)(wait * 1000)) <= 0) {
        return false;
    }
    *event = (hfb_link_event){.news = HFB_PEER_WENT, .peer = next.peer->incomingPeerID};
    if (next.type == ENET_EVENT_TYPE_CONNECT) {
        event->news = HFB_PEER_CAME;
        tune(next.peer);
    } else if (next.type == ENET_EVENT_TYPE_RECEIVE) {
        event->news = HFB_PEER_SENT;
        event->packet = (hfb_span){next.packet->data, next.packet->dataLength};
        link->packet = next.packet;
    }
    return true;
}

void hfb_link_send(hfb_link *link, uint32_t peer, hfb_span packet, hfb_carriage carriage)
{
    const uint32_t flags =
        carriage == HFB_SURELY ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
    ENetPacket *copy = enet_packet_create(packet.data, packet.size, flags);
    if (enet_peer_send(&link->host->peers[peer], (uint8_t)carriage, copy) != 0) {
        enet_packet_destroy(copy); // The peer is going, which an event will tell.
    } else if (carriage == HFB_HASTILY) {
        enet_host_flush(link->host);
    }
}

void hfb_link_part(hfb_link *link, uint32_t peer)
{
    enet_peer_disconnect_later(&link->host->peers[peer], 0);
}

uint16_t hfb_link_port(const hfb_link *link)
{
    return link->host->address.port;
}

hfb_latency hfb_link_latency(const hfb_link *link, uint32_t peer)
{
    const ENetPeer *measured = &link->host->peers[peer];
    return (hfb_latency){measured->roundTripTime / 1000.0,
                         measured->roundTripTimeVariance / 1000.0};
}

uint64_t hfb_link_traffic(const hfb_link *link)
{
    const ENetHost *host = link->host;
    const uint64_t datagrams = (uint64_t)host->totalSentPackets + host->totalReceivedPackets;
    return datagrams * DATAGRAM_HEADERS + host->totalSentData + host->totalReceivedData;
}

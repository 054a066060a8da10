#include "net/relay.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "support/test.h"

enum {
    MAX_WAITING = 512,
    HEADER_BYTES = 28
};

typedef struct datagram {
    double due; // 0 for a free place.
    bool to_host;
    size_t size;
    uint8_t bytes[1500];
} datagram;

struct relay {
    relay_desc desc;
    int socket;
    struct sockaddr_in host;
    struct sockaddr_in guest;
    hfb_random random;
    uint64_t bytes;
    datagram waiting[MAX_WAITING];
};

static struct sockaddr_in loopback(uint16_t port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

relay *relay_open(const relay_desc *desc)
{
    relay *line = hfb_alloc(1, sizeof *line);
    line->desc = *desc;
    line->random.state = desc->seed;
    line->host = loopback(desc->host_port);
    line->socket = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const struct sockaddr_in any_port = loopback(0);
    assert_int_equal(bind(line->socket, (const struct sockaddr *)&any_port, sizeof any_port), 0);
    return line;
}

void relay_close(relay *line)
{
    close(line->socket);
    free(line);
}

uint16_t relay_port(const relay *line)
{
    struct sockaddr_in address = {0};
    socklen_t size = sizeof address;
    assert_int_equal(getsockname(line->socket, (struct sockaddr *)&address, &size), 0);
    return ntohs(address.sin_port);
}

// False if nothing has arrived.
static bool take(relay *line, datagram *place)
{
    struct sockaddr_in from = {0};
    socklen_t from_size = sizeof from;
    const ssize_t size = recvfrom(line->socket, place->bytes, sizeof place->bytes, 0,
                                  (struct sockaddr *)&from, &from_size);
    if (size < 0) {
        return false;
    }
    place->size = (size_t)size;
    place->to_host = from.sin_port != line->host.sin_port;
    line->guest = place->to_host ? from : line->guest;
    line->bytes += place->size + HEADER_BYTES;
    if (hfb_random_between(&line->random, 0, 1) >= line->desc.loss) {
        place->due = hfb_clock_now() + line->desc.delay +
                     line->desc.jitter * hfb_random_between(&line->random, -1, 1);
    }
    return true;
}

void relay_pump(relay *line)
{
    const double now = hfb_clock_now();
    bool more = true;
    for (datagram *place = line->waiting; place < line->waiting + MAX_WAITING; place++) {
        if (place->due == 0) {
            more = more && take(line, place);
        } else if (place->due <= now) {
            const struct sockaddr_in *to = place->to_host ? &line->host : &line->guest;
            sendto(line->socket, place->bytes, place->size, 0, (const struct sockaddr *)to,
                   sizeof *to);
            place->due = 0;
        }
    }
}

uint64_t relay_bytes(const relay *line)
{
    return line->bytes;
}

// A bad line between one guest and a host, on loopback: it delays, reorders and loses datagrams.
#ifndef TESTS_NET_RELAY_H
#define TESTS_NET_RELAY_H

#include <stdint.h>

typedef struct relay relay;

// Each way.
typedef struct relay_desc {
    uint16_t host_port;
    double delay;  // Seconds, on average.
    double jitter; // The most that it adds or takes off.
    float loss;
    uint64_t seed;
} relay_desc;

relay *relay_open(const relay_desc *desc);
void relay_close(relay *line);
// Where the guest is to join.
uint16_t relay_port(const relay *line);
// Call it every millisecond or so.
void relay_pump(relay *line);
// Offered in both directions, with IP and UDP headers.
uint64_t relay_bytes(const relay *line);

#endif

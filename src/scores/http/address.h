// Network addresses, and how often each may submit.
#ifndef SCORES_HTTP_ADDRESS_H
#define SCORES_HTTP_ADDRESS_H

#include <netinet/in.h>
#include <stdbool.h>
#include <stdint.h>

// IPv4 is held as its IPv6 mapping, so that either kind of socket gives the same value.
typedef struct address {
    struct in6_addr bits;
} address;

bool address_parse(const char *text, address *out);
address address_of_socket(const struct sockaddr *peer);
bool address_equal(const address *a, const address *b);

// Any thread may use it.
typedef struct limiter limiter;

// 0 is no limit.
limiter *limiter_create(uint32_t per_minute);
void limiter_destroy(limiter *rates);

// Counts one submission. Returns 0 if it may go ahead, or else the seconds until one may. A
// minute's worth may come at once. An IPv6 network of 64 bits counts as one address.
uint32_t limiter_spend(limiter *rates, const address *sender, double now);

#endif

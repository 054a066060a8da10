#include "scores/http/address.h"

#include <arpa/inet.h>
#include <math.h>
#include <pthread.h>
#include <string.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/base/vec.h"
#include "scores/crypto.h"

enum {
    // Memory stays fixed however many addresses there are; the few that collide share an allowance.
    BUCKETS = 1 << 18,
    MINUTE = 60,
    NETWORK_BYTES = 8,
};

static const double rounding = 1e-4; // Seconds, so that the last of an allowance is not lost to it.

struct limiter {
    uint32_t per_minute;
    uint64_t seed;
    pthread_mutex_t lock;
    double whole_again[BUCKETS]; // When each bucket will have its full allowance back.
};

static address map_ipv4(struct in_addr ipv4)
{
    address mapped = {.bits.s6_addr = {[10] = 0xff, [11] = 0xff}};
    memcpy(&mapped.bits.s6_addr[12], &ipv4, sizeof ipv4);
    return mapped;
}

bool address_parse(const char *text, address *out)
{
    struct in_addr ipv4;
    if (inet_pton(AF_INET, text, &ipv4) == 1) {
        *out = map_ipv4(ipv4);
        return true;
    }
    return inet_pton(AF_INET6, text, &out->bits) == 1;
}

address address_of_socket(const struct sockaddr *peer)
{
    if (peer->sa_family == AF_INET) {
        return map_ipv4(((const struct sockaddr_in *)peer)->sin_addr);
    }
    return (address){((const struct sockaddr_in6 *)peer)->sin6_addr};
}

bool address_equal(const address *a, const address *b)
{
    return memcmp(a->bits.s6_addr, b->bits.s6_addr, sizeof a->bits.s6_addr) == 0;
}

limiter *limiter_create(uint32_t per_minute)
{
    limiter *rates = hfb_alloc(1, sizeof *rates);
    rates->per_minute = per_minute;
    rates->seed = crypto_random();
    pthread_mutex_init(&rates->lock, NULL);
    return rates;
}

void limiter_destroy(limiter *rates)
{
    pthread_mutex_destroy(&rates->lock);
    free(rates);
}

uint32_t limiter_spend(limiter *rates, const address *sender, double now)
{
    if (rates->per_minute == 0) {
        return 0;
    }
    const size_t size = IN6_IS_ADDR_V4MAPPED(&sender->bits) ? sizeof sender->bits : NETWORK_BYTES;
    double *bucket =
        &rates->whole_again[hfb_hash_bytes(rates->seed, &sender->bits, size) % BUCKETS];
    const double cost = (double)MINUTE / rates->per_minute;
    pthread_mutex_lock(&rates->lock);
    const double owed = HFB_MAX(*bucket - now, 0) + cost;
    const bool allowed = owed <= MINUTE + rounding;
    if (allowed) {
        *bucket = now + owed;
    }
    pthread_mutex_unlock(&rates->lock);
    return allowed ? 0 : (uint32_t)ceil(owed - MINUTE);
}

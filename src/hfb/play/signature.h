// The signature of a score that is sent without a replay.
#ifndef HFB_PLAY_SIGNATURE_H
#define HFB_PLAY_SIGNATURE_H

#include "hfb/base/bytes.h"

// Each field as it is sent.
typedef struct hfb_signed_fields {
    hfb_span board;
    hfb_span name;
    hfb_span score;
    hfb_span nonce;
} hfb_signed_fields;

typedef struct hfb_signature {
    char text[33];
} hfb_signature;

// The lower-case hex MD5 of the four fields and the secret, joined by line feeds.
hfb_signature hfb_sign(const hfb_signed_fields *fields, hfb_span secret);

#endif

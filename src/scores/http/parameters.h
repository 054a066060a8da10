// A request's parameters, from its query and its form. Each has its own error code.
//
// The first fault is kept and later ones are ignored, so a route reads all it needs and checks
// once.
#ifndef SCORES_HTTP_PARAMETERS_H
#define SCORES_HTTP_PARAMETERS_H

#include <stdbool.h>
#include <stdint.h>

#include "scores/http/request.h"

typedef enum parameter {
    PARAMETER_BOARD,
    PARAMETER_NAME,
    PARAMETER_LIMIT,
    PARAMETER_OFFSET,
    PARAMETER_ORDER,
    PARAMETER_AROUND,
    PARAMETER_PERIOD,
    PARAMETER_BEST,
    PARAMETER_SCORE,
    PARAMETER_HASH,
    PARAMETER_NONCE,
    PARAMETER_GAME,
    PARAMETER_MAP,
    PARAMETER_MODE,
    PARAMETER_DIGEST,
    PARAMETER_COUNT,
} parameter;

typedef struct parameters {
    hfb_span values[PARAMETER_COUNT]; // They last as long as the request.
    uint32_t times_given[PARAMETER_COUNT];
    bool failed;
    refusal why;
} parameters;

// Decodes a form in the body in place, so it is called once a request.
void parameters_read(parameters *given, request *call);

// Notes that "`which` `complaint`", as in "limit must be...".
void parameters_fault(parameters *given, parameter which, const char *complaint);

// If there is a fault, answers with it and returns true.
bool parameters_refused(const parameters *given, request *call);

// A parameter that is empty counts as absent. For that, or a fault, these give the fallback.

// Printable UTF-8 of fewer than `size` bytes.
const char *parameter_text(parameters *given, parameter which, size_t size, const char *fallback);
uint64_t parameter_number(parameters *given, parameter which, uint64_t min, uint64_t max,
                          uint64_t fallback);
// An index into `choices`, which end with NULL. The fallback is 0.
uint32_t parameter_choice(parameters *given, parameter which, const char *const *choices);

// These must be there.
void parameter_require(parameters *given, parameter which);
const char *parameter_hex(parameters *given, parameter which, size_t digits);
void parameter_name(parameters *given, hfb_name *out);

#endif

// Changes to XML that mostly leave it well formed.
#include "fuzz/fuzz.h"

#include <string.h>

#include "hfb/base/memory.h"

// Values at the edges of what readers take.
static const char *const edges[] = {
    "",    "0",     "1",      "-1",      "2",          "3",           "8",          "16",
    "64",  "100",   "255",    "256",     "1000",       "4096",        "10000",      "65536",
    "1e6", "-1000", "0.001",  "1e-30",   "3e38",       "0.5",         "true",       "false",
    "0,0", "0 0 0", "100000", "1000000", "2147483647", "-2147483648", "4294967295", "0,0 0,0 0,0",
};

typedef struct editing {
    char *text;
    size_t size;
    size_t capacity;
    hfb_random *random;
} editing;

// The first stretch after a random place that follows `open` and ends before one of `closers`.
// Empty, at the end of the text, if there is none.
static hfb_span pick(const editing *job, const char *open, const char *closers)
{
    const char *end = job->text + job->size;
    const char *from = job->text + hfb_random_below(job->random, (uint32_t)job->size);
    const char *found = memmem(from, (size_t)(end - from), open, strlen(open));
    const char *start = found != NULL ? found + strlen(open) : end;
    const char *stop = start;
    while (stop < end && strchr(closers, *stop) == NULL) {
        stop++;
    }
    return (hfb_span){start, (size_t)(stop - start)};
}

static hfb_span pick_value(const editing *job)
{
    return pick(job, "=\"", "\"");
}

// With the line feed before it.
static hfb_span pick_line(const editing *job)
{
    const hfb_span line = pick(job, "\n", "\n");
    return line.size > 0 ? (hfb_span){(const char *)line.data - 1, line.size + 1} : line;
}

// With the space before it. Empty if the word that was found is not an attribute.
static hfb_span pick_attribute(const editing *job)
{
    const hfb_span word = pick(job, " ", " \n/>");
    const char *start = word.data;
    const bool whole = memchr(start, '=', word.size) != NULL && start[word.size - 1] == '"';
    return whole ? (hfb_span){start - 1, word.size + 1} : (hfb_span){start, 0};
}

// `fresh` may be part of the text.
static size_t replace(const editing *job, hfb_span old, hfb_span fresh)
{
    const size_t size = job->size - old.size + fresh.size;
    if (size > job->capacity) {
        return job->size;
    }
    char *copy = hfb_duplicate(fresh.data, fresh.size);
    const size_t start = (size_t)((const char *)old.data - job->text);
    memmove(job->text + start + fresh.size, job->text + start + old.size,
            job->size - start - old.size);
    memcpy(job->text + start, copy, fresh.size);
    free(copy);
    return size;
}

// Drops a part, or puts a copy of another before it.
static size_t rearrange(const editing *job, hfb_span pick_part(const editing *job))
{
    const hfb_span part = pick_part(job);
    return hfb_random_below(job->random, 2) == 0
               ? replace(job, part, hfb_span_of_text(""))
               : replace(job, (hfb_span){part.data, 0}, pick_part(job));
}

// NOLINTNEXTLINE(readability-non-const-parameter): the job writes to it.
size_t fuzz_mutate_xml(char *text, size_t size, size_t capacity, hfb_random *random)
{
    const editing job = {text, size, capacity, random};
    const hfb_span value = pick_value(&job);
    const hfb_span edge = hfb_span_of_text(edges[hfb_random_below(random, HFB_COUNT(edges))]);
    switch (hfb_random_below(random, 6)) {
    case 0:
        return rearrange(&job, pick_line);
    case 1:
        return rearrange(&job, pick_attribute);
    case 2:
        return replace(&job, value, pick_value(&job));
    case 3: // One number of a list.
        return replace(&job, pick(&job, ",", ", \"\n<"), edge);
    default:
        return replace(&job, value, edge);
    }
}

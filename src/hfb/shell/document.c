#include "hfb/shell/document_internal.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/formats/bundle.h"

enum {
    UNDO_BYTES = 64 << 20,
    FEWEST_STATES = 8
};

static hfb_buffer copy_of(hfb_span bytes)
{
    hfb_buffer copy = {0};
    hfb_write_bytes(&copy, bytes.data, bytes.size);
    return copy;
}

static bool holds(const hfb_buffer *buffer, hfb_span bytes)
{
    return buffer->size == bytes.size &&
           (bytes.size == 0 || memcmp(buffer->data, bytes.data, bytes.size) == 0);
}

static void mark_kept(hfb_document *document)
{
    hfb_buffer_free(&document->kept);
    document->kept = copy_of(hfb_document_bytes(document));
    document->seen = hfb_file_inspect(document->path.text);
}

static bool push_file(hfb_document *document, const char *path, hfb_error *error)
{
    hfb_buffer bytes = {0};
    const bool read = hfb_file_read(path, HFB_BUNDLE_MAX_BYTES, &bytes, error);
    if (read) {
        hfb_document_push(document, hfb_buffer_span(&bytes));
        mark_kept(document);
    }
    hfb_buffer_free(&bytes);
    return read;
}

bool hfb_document_open(hfb_document *document, const char *source, const char *path,
                       const char *blank, hfb_error *error)
{
    *document = (hfb_document){.path = hfb_path_format("%s", path)};
    if (hfb_file_inspect(source).exists) {
        return push_file(document, source, error);
    }
    hfb_document_push(document, hfb_span_of_text(blank));
    mark_kept(document);
    return true;
}

static void keep_first(hfb_document *document, size_t count)
{
    while (document->count > count) {
        hfb_buffer_free(&document->states[--document->count]);
    }
}

void hfb_document_close(hfb_document *document)
{
    keep_first(document, 0);
    free(document->states);
    hfb_buffer_free(&document->kept);
    *document = (hfb_document){0};
}

hfb_span hfb_document_bytes(const hfb_document *document)
{
    return hfb_buffer_span(&document->states[document->current]);
}

void hfb_document_push(hfb_document *document, hfb_span bytes)
{
    keep_first(document, document->current + 1);
    while (document->count > FEWEST_STATES && document->count * bytes.size > UNDO_BYTES) {
        hfb_buffer_free(&document->states[0]);
        memmove(document->states, document->states + 1, --document->count * sizeof(hfb_buffer));
    }
    document->states =
        hfb_grow(document->states, &document->capacity, document->count + 1, sizeof(hfb_buffer));
    document->current = document->count++;
    document->states[document->current] = copy_of(bytes);
}

void hfb_document_drop(hfb_document *document)
{
    keep_first(document, document->current--);
}

bool hfb_document_can_step(const hfb_document *document, int direction)
{
    return direction < 0 ? document->current > 0 : document->current + 1 < document->count;
}

void hfb_document_step(hfb_document *document, int direction)
{
    if (hfb_document_can_step(document, direction)) {
        document->current += (size_t)direction;
    }
}

bool hfb_document_unsaved(const hfb_document *document)
{
    return !holds(&document->kept, hfb_document_bytes(document));
}

bool hfb_document_changed_outside(const hfb_document *document)
{
    const hfb_file_info now = hfb_file_inspect(document->path.text);
    return now.exists && (now.changed != document->seen.changed || now.size != document->seen.size);
}

bool hfb_document_reload(hfb_document *document, hfb_error *error)
{
    document->seen = hfb_file_inspect(document->path.text);
    return push_file(document, document->path.text, error);
}

bool hfb_document_save(hfb_document *document, hfb_error *error)
{
    const bool saved = hfb_file_write(document->path.text, hfb_document_bytes(document), error);
    if (saved) {
        mark_kept(document);
    }
    return saved;
}

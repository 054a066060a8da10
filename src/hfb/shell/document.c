// A document's states, and reading them.
#include "hfb/shell/document_internal.h"

#include <string.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/media/image.h"

enum {
    UNDO_BYTES = 64 << 20,
    FEWEST_STATES = 8
};

// `reference` is empty for the map. It empties `bytes`.
static hfb_sheet *make_sheet(const hfb_document *document, const char *reference, hfb_buffer *bytes)
{
    hfb_sheet *sheet = hfb_alloc(1, sizeof *sheet);
    sheet->holders = 1;
    sheet->reference = hfb_path_format("%s", reference);
    sheet->path =
        reference[0] != '\0' ? hfb_path_resolve(document->path.text, reference) : document->path;
    sheet->bytes = *bytes;
    sheet->hash = hfb_hash_bytes(0, bytes->data, bytes->size);
    *bytes = (hfb_buffer){0};
    return sheet;
}

static hfb_sheet *read_sheet(const hfb_document *document, const char *reference, const char *file,
                             hfb_error *error)
{
    const hfb_file_info seen = hfb_file_inspect(file);
    const bool is_map = reference[0] == '\0';
    hfb_buffer bytes = {0};
    hfb_buffer samples = {0};
    hfb_sheet *sheet = NULL;
    if (hfb_file_read(file, HFB_BUNDLE_MAX_BYTES, &bytes, error) &&
        (is_map || hfb_image_to_samples(hfb_buffer_span(&bytes), file, &samples, error))) {
        sheet = make_sheet(document, reference, is_map ? &bytes : &samples);
        sheet->just_read = true;
        sheet->seen =
            strcmp(file, sheet->path.text) == 0 ? seen : hfb_file_inspect(sheet->path.text);
    }
    hfb_buffer_free(&bytes);
    return sheet;
}

static void release(const hfb_revision *state)
{
    for (uint32_t i = 0; i < HFB_SHEETS; i++) {
        if (state->sheets[i] != NULL && --state->sheets[i]->holders == 0) {
            hfb_buffer_free(&state->sheets[i]->bytes);
            free(state->sheets[i]);
        }
    }
}

static void keep_first(hfb_document *document, size_t count)
{
    while (document->count > count) {
        release(&document->states[--document->count]);
    }
}

static size_t weight_of(const hfb_document *document)
{
    size_t bytes = 0;
    for (size_t i = 0; i < document->count * HFB_SHEETS; i++) {
        const hfb_sheet *sheet = document->states[i / HFB_SHEETS].sheets[i % HFB_SHEETS];
        bytes += sheet != NULL ? sheet->bytes.size / sheet->holders : 0;
    }
    return bytes;
}

static void append(hfb_document *document, const hfb_revision *state)
{
    keep_first(document, document->current + 1);
    while (document->count > FEWEST_STATES && weight_of(document) > UNDO_BYTES) {
        release(&document->states[0]);
        memmove(document->states, document->states + 1, --document->count * sizeof *state);
    }
    document->states =
        hfb_grow(document->states, &document->capacity, document->count + 1, sizeof *state);
    document->current = document->count++;
    document->states[document->current] = *state;
}

// The element that names a picture; NULL if there is none, or the editor has no such picture.
static hfb_node *holder_of(const hfb_editor_picture *picture, hfb_xml *xml)
{
    return picture->element != NULL ? hfb_xml_first(hfb_xml_root(xml, NULL), picture->element)
                                    : NULL;
}

// A changed picture keeps its name only if that is a PNG within the map's folder. Others may be
// shared, or shipped.
static hfb_path name_picture(const hfb_document *document, const hfb_editor_picture *picture,
                             hfb_xml *xml)
{
    hfb_node *holder = holder_of(picture, xml);
    holder = holder != NULL ? holder : hfb_xml_add(hfb_xml_root(xml, NULL), picture->element);
    const char *given = hfb_xml_text_or(holder, picture->attribute, "");
    hfb_path reference = hfb_path_resolve("map", given);
    if (!hfb_path_is(given, ".png") || reference.text[0] == '/' ||
        strstr(reference.text, "../") != NULL) {
        const hfb_path stem = hfb_path_stem(document->path.text);
        const hfb_path folder = hfb_path_resolve(document->path.text, stem.text);
        const hfb_path file = hfb_file_unused(folder.text, picture->attribute, ".png");
        reference = hfb_path_format("%s/%s", stem.text, hfb_path_name(file.text));
    }
    hfb_xml_set(holder, picture->attribute, "%s", reference.text);
    return reference;
}

// Fills in the pictures that `xml` names and `state` lacks: as they were, or else from disk.
static bool gather_pictures(const hfb_document *document, hfb_xml *xml, hfb_revision *state,
                            hfb_error *error)
{
    for (uint32_t i = 0; i < HFB_EDITOR_PICTURES; i++) {
        const hfb_editor_picture *picture = &document->editor->pictures[i];
        hfb_node *holder = holder_of(picture, xml);
        const char *reference =
            holder != NULL ? hfb_xml_text_or(holder, picture->attribute, "") : "";
        if (state->sheets[i] != NULL || reference[0] == '\0') {
            continue;
        }
        hfb_sheet *old = document->count > 0 ? document->states[document->current].sheets[i] : NULL;
        const hfb_path path = hfb_path_resolve(document->path.text, reference);
        if (old != NULL && strcmp(old->reference.text, reference) == 0 &&
            !hfb_document_is_stale(document, old)) {
            old->holders++;
            state->sheets[i] = old;
            continue;
        }
        hfb_error cause = {0};
        state->sheets[i] = read_sheet(document, reference, path.text, &cause);
        if (state->sheets[i] == NULL) {
            return hfb_fail(error, document->path.text, hfb_xml_line(holder), "%s: %s", reference,
                            cause.message);
        }
    }
    return true;
}

static hfb_revision revision_of(const hfb_document *document, hfb_xml *xml, hfb_buffer *pictures)
{
    hfb_revision state = {0};
    for (uint32_t i = 0; i < HFB_EDITOR_PICTURES; i++) {
        if (pictures[i].size > 0) {
            const hfb_path reference = name_picture(document, &document->editor->pictures[i], xml);
            state.sheets[i] = make_sheet(document, reference.text, &pictures[i]);
        }
    }
    hfb_buffer text = {0};
    hfb_xml_write(xml, &text);
    state.sheets[HFB_MAP_SHEET] = make_sheet(document, "", &text);
    return state;
}

bool hfb_document_push(hfb_document *document, hfb_xml *xml, hfb_buffer *pictures, hfb_error *error)
{
    hfb_revision state = revision_of(document, xml, pictures);
    if (!gather_pictures(document, xml, &state, error)) {
        release(&state);
        return false;
    }
    append(document, &state);
    return true;
}

// Takes over a hold on `map`, which may be NULL.
static bool push_map(hfb_document *document, hfb_sheet *map, const char *file, hfb_error *error)
{
    hfb_revision state = {.sheets[HFB_MAP_SHEET] = map};
    hfb_xml *xml = map != NULL ? hfb_xml_parse(hfb_buffer_span(&map->bytes), file, error) : NULL;
    const bool gathered = xml != NULL && gather_pictures(document, xml, &state, error);
    hfb_xml_free(xml);
    if (gathered) {
        append(document, &state);
    } else {
        release(&state);
    }
    return gathered;
}

bool hfb_document_reload(hfb_document *document, hfb_error *error)
{
    hfb_sheet *map = document->states[document->current].sheets[HFB_MAP_SHEET];
    if (hfb_document_is_stale(document, map)) {
        map = read_sheet(document, "", document->path.text, error);
    } else {
        map->holders++;
    }
    return push_map(document, map, document->path.text, error);
}

void hfb_document_create(hfb_document *document, const hfb_editor *editor, hfb_xml *xml,
                         hfb_buffer *pictures, const char *path)
{
    *document = (hfb_document){editor, .path = hfb_path_format("%s", path)};
    for (uint32_t i = 0; i < HFB_EDITOR_PICTURES; i++) {
        hfb_node *holder = holder_of(&editor->pictures[i], xml);
        if (holder != NULL && hfb_xml_has(holder, editor->pictures[i].attribute)) {
            hfb_xml_set(holder, editor->pictures[i].attribute, "%s", "");
        }
    }
    const hfb_revision state = revision_of(document, xml, pictures);
    append(document, &state);
    for (uint32_t i = 0; i < HFB_SHEETS; i++) {
        if (state.sheets[i] != NULL) { // There is no work to lose yet.
            hfb_document_mark_kept(document, state.sheets[i], (hfb_file_info){0});
        }
    }
}

bool hfb_document_open(hfb_document *document, const hfb_editor *editor, const char *source,
                       const char *path, hfb_error *error)
{
    *document = (hfb_document){editor, .path = hfb_path_format("%s", path)};
    if (hfb_file_inspect(source).exists) {
        return push_map(document, read_sheet(document, "", source, error), source, error);
    }
    hfb_xml *xml = hfb_xml_parse(hfb_span_of_text(editor->blank), path, error);
    if (xml == NULL) {
        return false;
    }
    hfb_buffer pictures[HFB_EDITOR_PICTURES] = {0};
    if (editor->start != NULL) {
        editor->start(pictures);
    }
    hfb_document_create(document, editor, xml, pictures, path);
    hfb_xml_free(xml);
    return true;
}

void hfb_document_close(hfb_document *document)
{
    keep_first(document, 0);
    free(document->states);
    free(document->kept);
    *document = (hfb_document){0};
}

const hfb_sheet *hfb_document_sheet(const hfb_document *document, uint32_t index)
{
    return document->states[document->current].sheets[index];
}

void hfb_document_accept(hfb_document *document)
{
    for (uint32_t i = 0; i < HFB_SHEETS; i++) {
        hfb_sheet *sheet = document->states[document->current].sheets[i];
        if (sheet != NULL && sheet->just_read) {
            sheet->just_read = false;
            hfb_document_mark_kept(document, sheet, sheet->seen);
        }
    }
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

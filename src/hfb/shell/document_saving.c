// How a document stands to its files on disk, and saving it.
#include "hfb/shell/document_internal.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/media/image.h"

static hfb_kept_file *find_kept(const hfb_document *document, const hfb_sheet *sheet)
{
    for (size_t i = 0; i < document->kept_count; i++) {
        if (strcmp(document->kept[i].path.text, sheet->path.text) == 0) {
            return &document->kept[i];
        }
    }
    return NULL;
}

void hfb_document_mark_kept(hfb_document *document, const hfb_sheet *sheet, hfb_file_info seen)
{
    hfb_kept_file *kept = find_kept(document, sheet);
    if (kept == NULL) {
        document->kept = hfb_grow(document->kept, &document->kept_capacity,
                                  document->kept_count + 1, sizeof *kept);
        kept = &document->kept[document->kept_count++];
    }
    *kept = (hfb_kept_file){sheet->path, sheet->hash, seen};
}

static bool is_unsaved(const hfb_document *document, const hfb_sheet *sheet)
{
    const hfb_kept_file *kept = find_kept(document, sheet);
    return kept == NULL || kept->hash != sheet->hash;
}

static bool is_changed_outside(const hfb_document *document, const hfb_sheet *sheet)
{
    const hfb_kept_file *kept = find_kept(document, sheet);
    const hfb_file_info now = hfb_file_inspect(sheet->path.text);
    return now.exists &&
           (kept == NULL || now.changed != kept->seen.changed || now.size != kept->seen.size);
}

bool hfb_document_is_stale(const hfb_document *document, const hfb_sheet *sheet)
{
    return !is_unsaved(document, sheet) && is_changed_outside(document, sheet);
}

static bool any_sheet(const hfb_document *document,
                      bool (*holds)(const hfb_document *, const hfb_sheet *))
{
    for (uint32_t i = 0; i < HFB_SHEETS; i++) {
        const hfb_sheet *sheet = hfb_document_sheet(document, i);
        if (sheet != NULL && holds(document, sheet)) {
            return true;
        }
    }
    return false;
}

bool hfb_document_unsaved(const hfb_document *document)
{
    return any_sheet(document, is_unsaved);
}

bool hfb_document_changed_outside(const hfb_document *document)
{
    return any_sheet(document, is_changed_outside);
}

bool hfb_document_can_reload(const hfb_document *document)
{
    return any_sheet(document, hfb_document_is_stale);
}

static bool needs_saving(const hfb_document *document, const hfb_sheet *sheet)
{
    return is_unsaved(document, sheet) || is_changed_outside(document, sheet) ||
           !hfb_file_inspect(sheet->path.text).exists;
}

bool hfb_document_save(hfb_document *document, hfb_error *error)
{
    hfb_buffer encoded[HFB_SHEETS] = {0};
    hfb_new_file files[HFB_SHEETS];
    const hfb_sheet *sheets[HFB_SHEETS];
    size_t count = 0;
    bool saved = true;
    for (uint32_t i = 0; saved && i < HFB_SHEETS; i++) {
        const hfb_sheet *sheet = hfb_document_sheet(document, i);
        if (sheet == NULL || !needs_saving(document, sheet)) {
            continue;
        }
        hfb_span bytes = hfb_buffer_span(&sheet->bytes);
        if (i != HFB_MAP_SHEET) {
            const hfb_samples samples = hfb_samples_in(bytes);
            saved = hfb_png_encode_grey(&samples, document->editor->pictures[i].deep, &encoded[i],
                                        error);
            bytes = hfb_buffer_span(&encoded[i]);
        }
        files[count] = (hfb_new_file){sheet->path.text, bytes};
        sheets[count++] = sheet;
    }
    saved = saved && hfb_files_replace(files, count, error);
    for (size_t i = 0; saved && i < count; i++) {
        hfb_document_mark_kept(document, sheets[i], hfb_file_inspect(files[i].path));
    }
    for (uint32_t i = 0; i < HFB_SHEETS; i++) {
        hfb_buffer_free(&encoded[i]);
    }
    return saved;
}

bool hfb_document_save_copy(const hfb_document *document, const char *path, hfb_error *error)
{
    const hfb_span text = hfb_buffer_span(&hfb_document_sheet(document, HFB_MAP_SHEET)->bytes);
    hfb_xml *xml = hfb_xml_parse(text, path, error);
    if (xml == NULL) {
        return false;
    }
    hfb_buffer pictures[HFB_EDITOR_PICTURES] = {0};
    for (uint32_t i = 0; i < HFB_EDITOR_PICTURES; i++) {
        const hfb_sheet *sheet = hfb_document_sheet(document, i);
        if (sheet != NULL) {
            hfb_write_bytes(&pictures[i], sheet->bytes.data, sheet->bytes.size);
        }
    }
    hfb_document copy;
    hfb_document_create(&copy, document->editor, xml, pictures, path);
    const bool saved = hfb_document_save(&copy, error);
    hfb_document_close(&copy);
    hfb_xml_free(xml);
    return saved;
}

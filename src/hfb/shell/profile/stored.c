#include "hfb/shell/profile/stored_internal.h"

#include "hfb/base/file.h"

static bool read_file(const hfb_stored *file, void *contents, hfb_error *error)
{
    hfb_xml *xml = hfb_xml_load(file->path.text, error);
    if (xml == NULL) {
        return false;
    }
    hfb_node *root = hfb_xml_root(xml, file->format->root);
    bool read = false;
    if (hfb_xml_int(root, "version", 1, INT32_MAX) > file->format->version) {
        hfb_error_set(error, file->path.text, hfb_xml_line(root),
                      "a newer version wrote this file; update the program");
    } else {
        file->format->read(contents, root);
        read = hfb_xml_finish(xml, error);
    }
    hfb_xml_free(xml);
    return read;
}

bool hfb_stored_load(hfb_stored *file, void *contents, hfb_error *error)
{
    const bool exists = hfb_file_inspect(file->path.text).exists;
    file->damaged = exists && !read_file(file, contents, error);
    if (!exists || file->damaged) {
        file->format->read(contents, NULL);
    }
    return !file->damaged;
}

void hfb_stored_save(const hfb_stored *file, const void *contents, hfb_writer *writer)
{
    if (file->damaged) {
        return;
    }
    hfb_xml *xml = hfb_xml_create(file->format->root);
    hfb_node *root = hfb_xml_root(xml, NULL);
    hfb_xml_set(root, "version", "%d", file->format->version);
    file->format->write(contents, root);
    hfb_writer_put_xml(writer, file->path.text, xml);
    hfb_xml_free(xml);
}

#include "formats/maps.h"

#include "formats/texts.h"
#include "support/test.h"

hfb_tmx *try_map(const char *attributes, const char *body, hfb_error *error)
{
    hfb_buffer text = {0};
    put_text(&text, "<map tilewidth='32' tileheight='16' %s>", attributes);
    put_repeated(&text, body, 1);
    put_text(&text, "</map>");
    hfb_bundle *content = hfb_bundle_create();
    const hfb_blob *blob = hfb_bundle_add(content, "maps/m.tmx", hfb_buffer_span(&text), error);
    assert_ok(blob != NULL, error);
    hfb_tmx *map = hfb_tmx_read(content, blob, error);
    hfb_bundle_release(content);
    hfb_buffer_free(&text);
    return map;
}

hfb_tmx *make_map(const char *attributes, const char *body)
{
    hfb_error error = {0};
    hfb_tmx *map = try_map(attributes, body, &error);
    assert_ok(map != NULL, &error);
    return map;
}

void expect_map_refused(const char *attributes, const char *body, const char *message)
{
    hfb_error error = {0};
    assert_null(try_map(attributes, body, &error));
    assert_says(&error, message);
}

#include "hfb/shell/profile/servers_internal.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/shell/profile/stored_internal.h"

typedef struct servers {
    hfb_server *items;
    size_t count;
    size_t capacity;
    hfb_server chosen; // A copy; zeroed for none.
} servers;

static hfb_server *find(const servers *list, const char *url)
{
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].url, url) == 0) {
            return &list->items[i];
        }
    }
    return NULL;
}

static hfb_server *add(servers *list, const hfb_server *server)
{
    list->items = hfb_grow(list->items, &list->capacity, list->count + 1, sizeof *server);
    list->items[list->count] = *server;
    return &list->items[list->count++];
}

static void read_servers(void *contents, hfb_node *root)
{
    servers *list = contents;
    list->count = 0;
    list->chosen = (hfb_server){0};
    HFB_XML_EACH (node, root, "server") {
        hfb_server server = {0};
        hfb_error error;
        if (!hfb_server_set_url(&server, hfb_xml_text(node, "url"), &error) ||
            !hfb_server_set_token(&server, hfb_xml_text(node, "token"), &error) ||
            !hfb_server_set_join_code(&server, hfb_xml_text_or(node, "join-code", ""), &error)) {
            hfb_xml_fault(node, "%s", error.message);
        }
        if (hfb_xml_bool_or(node, "chosen", false)) {
            list->chosen = server;
        }
        add(list, &server);
    }
}

static void write_servers(const void *contents, hfb_node *root)
{
    const servers *list = contents;
    for (size_t i = 0; i < list->count; i++) {
        const hfb_server *server = &list->items[i];
        hfb_node *node = hfb_xml_add(root, "server");
        hfb_xml_set(node, "url", "%s", server->url);
        hfb_xml_set(node, "token", "%s", server->token);
        if (server->join_code[0] != '\0') {
            hfb_xml_set(node, "join-code", "%s", server->join_code);
        }
        if (strcmp(server->url, list->chosen.url) == 0) {
            hfb_xml_set(node, "chosen", "true");
        }
    }
}

static const hfb_stored_format format = {"servers", 1, read_servers, write_servers};

static hfb_stored servers_file(const char *home)
{
    return (hfb_stored){.format = &format, .path = hfb_path_format("%s/servers.xml", home)};
}

bool hfb_servers_chosen(const char *home, hfb_server *out, hfb_error *error)
{
    hfb_stored file = servers_file(home);
    servers list = {0};
    const bool loaded = hfb_stored_load(&file, &list, error);
    *out = list.chosen;
    free(list.items);
    return loaded;
}

static bool apply_change(servers *list, const hfb_server_change *change, hfb_server *out,
                         hfb_error *error)
{
    *out = (hfb_server){0};
    if (change->url[0] == '\0') {
        return true;
    }
    if (!hfb_server_set_url(out, change->url, error) || !hfb_server_make_token(out, error)) {
        return false;
    }
    hfb_server *entry = find(list, out->url);
    entry = entry != NULL ? entry : add(list, out);
    const bool fit =
        (change->token == NULL || hfb_server_set_token(entry, change->token, error)) &&
        (change->join_code == NULL || hfb_server_set_join_code(entry, change->join_code, error));
    *out = *entry;
    return fit;
}

bool hfb_servers_update(const char *home, const hfb_server_change *change, hfb_server *out,
                        hfb_error *error)
{
    hfb_stored file = servers_file(home);
    servers list = {0};
    hfb_server changed;
    bool done =
        hfb_stored_load(&file, &list, error) && apply_change(&list, change, &changed, error);
    if (done) {
        list.chosen = change->choose ? changed : list.chosen;
        hfb_writer *writer = hfb_writer_create();
        hfb_stored_save(&file, &list, writer);
        hfb_writer_flush(writer);
        done = hfb_writer_check(writer, error);
        hfb_writer_destroy(writer);
    }
    if (done) {
        *out = changed;
    }
    free(list.items);
    return done;
}

#include "hfb/shell/profile/settings_internal.h"

#include <string.h>

#include "hfb/base/text.h"

enum {
    MAX_WINDOW_SIDE = 16384
};

static const char *const slot_names[HFB_SLOT_COUNT] = {"key", "other-key", "pad"};

static const char *flag(bool value)
{
    return value ? "true" : "false";
}

static void read_settings(void *contents, hfb_node *root)
{
    hfb_settings *settings = contents;
    hfb_node *player = hfb_xml_optional_child(root, "player");
    const char *name = hfb_xml_text_or(player, "name", HFB_USUAL_NAME);
    hfb_error error;
    if (!hfb_name_parse(hfb_span_of_text(name), &settings->name, &error)) {
        hfb_xml_fault(player, "%s", error.message);
    }
    hfb_text_copy(settings->last_host, sizeof settings->last_host,
                  hfb_xml_text_or(player, "last-host", ""));
    hfb_node *audio = hfb_xml_optional_child(root, "audio");
    settings->volume = (float)hfb_xml_int_or(audio, "volume", 0, 100, 70) / 100;
    settings->music = (float)hfb_xml_int_or(audio, "music", 0, 100, 50) / 100;
    settings->muted = hfb_xml_bool_or(audio, "muted", false);
    hfb_node *video = hfb_xml_optional_child(root, "video");
    settings->fullscreen = hfb_xml_bool_or(video, "fullscreen", false);
    settings->window.width = hfb_xml_int_or(video, "width", 0, MAX_WINDOW_SIDE, 0);
    settings->window.height = hfb_xml_int_or(video, "height", 0, MAX_WINDOW_SIDE, 0);
    settings->shake = hfb_xml_bool_or(video, "shake", true);
    settings->flashes = hfb_xml_bool_or(video, "flashes", true);
}

static void write_settings(const void *contents, hfb_node *root)
{
    const hfb_settings *settings = contents;
    hfb_node *player = hfb_xml_add(root, "player");
    hfb_xml_set(player, "name", "%s", settings->name.text);
    if (settings->last_host[0] != '\0') {
        hfb_xml_set(player, "last-host", "%s", settings->last_host);
    }
    hfb_node *audio = hfb_xml_add(root, "audio");
    hfb_xml_set(audio, "volume", "%d", (int)roundf(settings->volume * 100));
    hfb_xml_set(audio, "music", "%d", (int)roundf(settings->music * 100));
    hfb_xml_set(audio, "muted", "%s", flag(settings->muted));
    hfb_node *video = hfb_xml_add(root, "video");
    hfb_xml_set(video, "fullscreen", "%s", flag(settings->fullscreen));
    hfb_xml_set(video, "width", "%d", settings->window.width);
    hfb_xml_set(video, "height", "%d", settings->window.height);
    hfb_xml_set(video, "shake", "%s", flag(settings->shake));
    hfb_xml_set(video, "flashes", "%s", flag(settings->flashes));
}

const hfb_stored_format hfb_settings_format = {"settings", 1, read_settings, write_settings};

static void read_binding(hfb_bindings *bindings, hfb_node *node)
{
    const char *actions[HFB_MAX_ACTIONS + 1] = {0};
    for (uint32_t i = 0; i < bindings->count; i++) {
        actions[i] = bindings->actions[i].id;
    }
    const int action = hfb_xml_choice(node, "action", actions);
    for (size_t slot = 0; slot < HFB_SLOT_COUNT; slot++) {
        const char *name = hfb_xml_text_or(node, slot_names[slot], "");
        bindings->controls[action][slot] = hfb_control_find(name);
        if (name[0] != '\0' && bindings->controls[action][slot] == 0) {
            hfb_xml_fault(node, "there is no control named '%s'", name);
        }
    }
}

static void read_game_settings(void *contents, hfb_node *root)
{
    hfb_game_settings *settings = contents;
    const hfb_view *view = settings->view;
    hfb_node *chosen = hfb_xml_optional_child(root, "preferences");
    for (uint32_t i = 0; i < view->preference_count; i++) {
        const hfb_preference *preference = &view->preferences[i];
        settings->view_settings.preferences[i] =
            (uint32_t)hfb_xml_choice_or(chosen, preference->id, preference->choices, 0);
    }
    settings->bindings = hfb_bindings_default(view->actions, view->action_count);
    HFB_XML_EACH (node, root, "bind") {
        read_binding(&settings->bindings, node);
    }
}

static void write_binding(const hfb_bindings *bindings, uint32_t action, hfb_node *node)
{
    hfb_xml_set(node, "action", "%s", bindings->actions[action].id);
    for (size_t slot = 0; slot < HFB_SLOT_COUNT; slot++) {
        const hfb_control control = bindings->controls[action][slot];
        char name[HFB_CONTROL_NAME_SIZE];
        if (control != 0) {
            hfb_xml_set(node, slot_names[slot], "%s", hfb_control_name(control, name));
        }
    }
}

static void write_game_settings(const void *contents, hfb_node *root)
{
    const hfb_game_settings *settings = contents;
    const hfb_view *view = settings->view;
    hfb_node *chosen = hfb_xml_add(root, "preferences");
    for (uint32_t i = 0; i < view->preference_count; i++) {
        const hfb_preference *preference = &view->preferences[i];
        hfb_xml_set(chosen, preference->id, "%s",
                    preference->choices[settings->view_settings.preferences[i]]);
    }
    // Only changes are stored, so that a later release can improve the defaults.
    const hfb_bindings defaults = hfb_bindings_default(view->actions, view->action_count);
    for (uint32_t i = 0; i < view->action_count; i++) {
        const hfb_control *controls = settings->bindings.controls[i];
        if (memcmp(controls, defaults.controls[i], sizeof defaults.controls[i]) != 0) {
            write_binding(&settings->bindings, i, hfb_xml_add(root, "bind"));
        }
    }
}

const hfb_stored_format hfb_game_settings_format = {"game-settings", 1, read_game_settings,
                                                    write_game_settings};

#include "hfb/draw/color.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"

// NaN gives 0.
static float saturate(float value)
{
    return value > 0 ? HFB_MIN(value, 1.0f) : 0;
}

hfb_color hfb_fade(hfb_color color, float opacity)
{
    const float alpha = (float)(color & 0xff) * saturate(opacity);
    return (color & 0xffffff00u) | (uint32_t)(alpha + 0.5f);
}

hfb_color hfb_mix(hfb_color from, hfb_color to, float fraction)
{
    hfb_color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const float channel = hfb_lerp((float)((from >> shift) & 0xff),
                                       (float)((to >> shift) & 0xff), saturate(fraction));
        mixed |= (uint32_t)(channel + 0.5f) << shift;
    }
    return mixed;
}

static bool parse_hex(const char *text, hfb_color *out)
{
    if (text[0] != '#') {
        return false;
    }
    const size_t digits = strspn(text + 1, "0123456789abcdefABCDEF");
    if ((digits != 6 && digits != 8) || text[1 + digits] != '\0') {
        return false;
    }
    const hfb_color value = (hfb_color)strtoul(text + 1, NULL, 16);
    *out = digits == 6 ? value << 8 | 0xff : value;
    return true;
}

hfb_color hfb_xml_color_or(hfb_node *node, const char *name, hfb_color fallback)
{
    static const struct {
        const char *name;
        hfb_color color;
    } theme[] = {
        {"background", HFB_BACKGROUND},
        {"panel", HFB_PANEL},
        {"edge", HFB_EDGE},
        {"grid", HFB_GRID},
        {"text", HFB_TEXT},
        {"dim", HFB_DIM},
        {"white", HFB_WHITE},
        {"cyan", HFB_CYAN},
        {"orange", HFB_ORANGE},
        {"violet", HFB_VIOLET},
        {"green", HFB_GREEN},
        {"yellow", HFB_YELLOW},
        {"red", HFB_RED},
    };
    const char *text = hfb_xml_text_or(node, name, NULL);
    hfb_color color = fallback;
    if (text == NULL || parse_hex(text, &color)) {
        return color;
    }
    for (size_t i = 0; i < HFB_COUNT(theme); i++) {
        if (hfb_text_matches(text, theme[i].name)) {
            return theme[i].color;
        }
    }
    hfb_xml_fault(node,
                  "%s=\"%s\" is not a colour; write #rrggbb, #rrggbbaa or a name such as cyan",
                  name, text);
    return fallback;
}

const hfb_color hfb_player_colors[8] = {
    HFB_CYAN, HFB_RED, HFB_YELLOW, HFB_GREEN, HFB_VIOLET, HFB_ORANGE, 0x4d7dffff, HFB_TEXT,
};

const char *const hfb_player_color_names[8] = {
    "Cyan", "Red", "Yellow", "Green", "Violet", "Orange", "Blue", "White",
};

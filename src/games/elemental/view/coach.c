// One prompt at a time, for newcomers and on the training ground. Each goes once it has been tried.
#include "games/elemental/view/view_internal.h"

#include "hfb/base/memory.h"
#include "hfb/ui/layout.h"

static const struct {
    elem_action action;
    const char *text;
} lessons[] = {
    {ELEM_DO_ATTACK, "Hold to cast a stream at the reticle"},
    {ELEM_DO_NEXT_ELEMENT, "Change between earth, water and air"},
    {ELEM_DO_SHIELD, "Hold to shield. Against its own element, it gives manna"},
    {ELEM_DO_AREA, "Open a storm at the ring on the ground"},
    {ELEM_DO_HEAT, "Hold while you attack, for lava, steam or flame"},
    {ELEM_DO_COOL, "Hold while you attack, for ice or frost"},
    {ELEM_DO_RAISE, "Hold to raise cover at the ring"},
    {ELEM_DO_LOWER, "Hold to dig"},
};

void elem_coach(elem_view *view, hfb_draw_list *list, const hfb_controller *controller,
                uint32_t seat, hfb_rect area)
{
    elem_memory *memory = &view->effects.players[seat];
    if (memory->lesson == HFB_COUNT(lessons) ||
        !(view->newcomer || view->game->mode == ELEM_TRAINING)) {
        return;
    }
    const elem_action action = lessons[memory->lesson].action;
    const char *text = lessons[memory->lesson].text;
    char key[HFB_CONTROL_NAME_SIZE];
    hfb_action_label(controller, action, key);
    const hfb_text_style key_style = {15, HFB_YELLOW, .bold = true};
    const hfb_text_style style = {.size = 15};
    const float key_width = hfb_text_width(list, key_style, key) + 12;
    const hfb_rect panel = hfb_centred(hfb_cut_bottom(&area, 32, 0),
                                       key_width + hfb_text_width(list, style, text) + 28, 32);
    const hfb_vec2 at = {panel.x + 14, hfb_rect_centre(panel).y};
    hfb_draw_box(list, panel, 6, (hfb_style){HFB_EDGE, 1, hfb_fade(HFB_PANEL, 0.85f), 0});
    hfb_draw_text(list, at, key_style, key);
    hfb_draw_text(list, hfb_v2(at.x + key_width, at.y), style, text);
    memory->lesson += memory->tried >> action & 1;
}

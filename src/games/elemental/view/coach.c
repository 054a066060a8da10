// One prompt at a time, for newcomers and on the training ground. Each goes once it has been tried.
#include "games/elemental/view/view_internal.h"

#include "hfb/base/memory.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

static const struct {
    elem_action action;
    const char *text;
} lessons[] = {
    {ELEM_DO_FORWARD, "Walk. The mouse, or the right stick, looks round"},
    {ELEM_DO_ATTACK, "Hold to cast a stream at the reticle"},
    {ELEM_DO_NEXT_ELEMENT, "Change between earth, water and air"},
    {ELEM_DO_SHIELD, "Hold to shield. Against its own element, it gives manna"},
    {ELEM_DO_AREA, "Open a storm at the ring on the ground"},
    {ELEM_DO_HEAT, "Hold while you attack, for lava, steam or flame"},
    {ELEM_DO_COOL, "Hold while you attack, for ice or frost"},
    {ELEM_DO_RAISE, "Hold to raise cover at the ring"},
    {ELEM_DO_LOWER, "Hold to dig"},
};

void elem_coach(elem_view *view, hfb_ui *ui, const hfb_controller *controller, uint32_t seat,
                hfb_rect area)
{
    elem_memory *memory = &view->effects.players[seat];
    if (memory->lesson == HFB_COUNT(lessons) ||
        !(view->newcomer || view->game->mode == ELEM_TRAINING)) {
        return;
    }
    const elem_action action = lessons[memory->lesson].action;
    char key[HFB_CONTROL_NAME_SIZE];
    hfb_ui_lesson(ui, hfb_rect_centre(hfb_cut_bottom(&area, 36, 0)),
                  hfb_action_label(controller, action, key), lessons[memory->lesson].text);
    memory->lesson += memory->tried >> action & 1;
}

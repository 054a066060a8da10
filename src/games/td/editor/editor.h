// Tower Defense's map editor.
#ifndef TD_EDITOR_EDITOR_H
#define TD_EDITOR_EDITOR_H

#include "hfb/shell/editor.h"

extern const hfb_editor td_editor_contract;

#endif

// EleMental's world editor.
#ifndef ELEM_EDITOR_EDITOR_H
#define ELEM_EDITOR_EDITOR_H

#include "hfb/shell/editor.h"

extern const hfb_editor elem_editor_contract;

#endif

#!/usr/bin/env bash
# Every include line under src/ keeps to layers.txt, and the check notices one that does not.
set -euo pipefail
here=$HFB_SOURCE_DIR/tests/layout
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

check() (
    cd "$1"
    mapfile -t files < <(find . -name '*.[ch]' -printf '%P\n')
    awk -v games="$(find games -mindepth 1 -maxdepth 1 -type d -printf '%f\n')" \
        -f "$here/check-layers.awk" "$here/layers.txt" "${files[@]}"
)

# Usage: expect_refused FILE LINE MESSAGE
expect_refused() {
    rm -rf "$scratch/src"
    mkdir -p "$scratch"/src/{games/chess,games/go,"$(dirname "$1")"}
    printf '#include <stdio.h>\n%s\n' "$2" >"$scratch/src/$1"
    local said
    if said=$(check "$scratch/src") || [[ $said != "$1:"[12]": $3" ]]; then
        echo "for $2 in $1, expected \"$3\" but got \"$said\""
        exit 1
    fi
}

expect_refused hfb/base/a.c '#include "hfb/formats/xml.h"' 'hfb/base may not include hfb/formats'
expect_refused hfb/ui/a.h '#  include <hfb/play/run.h>' 'hfb/ui may not include hfb/play'
expect_refused hfb/shell/a.c '#include <SDL2/SDL.h>' 'hfb/shell may not include SDL'
expect_refused hfb/draw/a.c '#include <GL/gl.h>' 'hfb/draw may not include OPENGL'
expect_refused hfb/sim/a.c '#include "../ui/ui.h"' 'name ../ui/ui.h from src/ down'
expect_refused hfb/shell/a.c '#include "games/go/view/a.h"' 'hfb/shell may not include games/go/view'
expect_refused hfb/shell/a.c 'if (strcmp(id, "chess") == 0) {' 'the engine names a game'
expect_refused hfb/extra/a.c '' 'hfb/extra is not in the table of layers'
expect_refused games/go/bot/a.c '#include "hfb/draw/list.h"' 'games/GAME/bot may not include hfb/draw'
expect_refused games/go/view/a.c '#include "games/chess/rules/a.h"' \
    'games/GAME/view may not include games/chess/rules'
expect_refused games/go/view/a.c '#include "hfb/ui/a_internal.h"' \
    'hfb/ui/a_internal.h is private to the engine'
expect_refused scores/a.c '#include "games/go/view/a.h"' 'scores may not include games/go/view'

check "$HFB_SOURCE_DIR/src"

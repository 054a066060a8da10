#!/usr/bin/env bash
# hfb-scores needs no graphics library, and docs/api.md has every route and error code.
set -euo pipefail
cd "$HFB_SOURCE_DIR"

graphics='SDL|libE?GL|libX11|wayland|freetype|libpng|assimp'
# The game does need one, which shows that the pattern can tell.
grep -qE "$graphics" <<<"$(ldd "$HFB_BIN_DIR/hfb")"
if grep -E "$graphics" <<<"$(ldd "$HFB_BIN_DIR/hfb-scores")"; then
    echo "hfb-scores needs the graphics libraries above"
    exit 1
fi

codes=$(find src/scores -name '*.c' -exec cat {} + | tr -d '\n' |
    grep -oP '(HTTP_[A-Z_]+,|\[PARAMETER_[A-Z]+\] =)\s*"\K[a-z_]+(?=")' | sort -u)
documented=$(grep -P '^\| [45]\d\d ' docs/api.md | cut -d '|' -f 3 | grep -oP '[a-z_]+' | sort -u)
diff <(echo "$codes") <(echo "$documented")

routes=$(grep -oP '^\s*\{"\K/[a-z./]+' src/scores/http/routes.c)
for route in $routes; do
    grep -qF "$route" docs/api.md || { echo "docs/api.md lacks $route" && exit 1; }
done

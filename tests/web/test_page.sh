#!/usr/bin/env bash
# The leaderboard page in a real Chromium, against a real server.
set -euo pipefail
cd "$HFB_SOURCE_DIR"

HFB_CHROMIUM=${HFB_CHROMIUM:-$(command -v chromium || command -v chromium-browser || true)}
export HFB_CHROMIUM
if [[ -z $HFB_CHROMIUM || ! -d node_modules/playwright-core ]]; then
    echo "Chromium or playwright-core is not installed"
    [[ ${CI:-} == true ]] && exit 1
    exit 77
fi
exec node --test tests/web/page.test.js

#!/bin/bash
# Times `hfb render` and Tiled's tmxrasterizer, as whole processes and in turns, on each map given.
# Prints each one's median of three in milliseconds.
set -euo pipefail

hfb=$(dirname "$0")/../build/release/bin/hfb
out=$(mktemp --suffix .png)
trap 'rm -f "$out"' EXIT
export QT_QPA_PLATFORM=offscreen

milliseconds() {
    local start=${EPOCHREALTIME/[.,]/}
    "$@" 2>/dev/null
    echo $(((${EPOCHREALTIME/[.,]/} - start) / 1000))
}

median() {
    printf '%s\n' "$@" | sort -n | sed -n 2p
}

for map in "$@"; do
    ours=() theirs=()
    for _ in 1 2 3; do
        ours+=("$(milliseconds "$hfb" render "$map" --out "$out")")
        theirs+=("$(milliseconds tmxrasterizer "$map" "$out")")
    done
    echo "$(median "${ours[@]}") $(median "${theirs[@]}") ${map##*/}"
done | awk '{ print; ours += $1; theirs += $2 }
    END { if (theirs) printf "%d %d in all: %.2fx\n", ours, theirs, ours / theirs }'

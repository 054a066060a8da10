#!/usr/bin/env bash
# Usage: waits.sh [PATTERN]
# Times what a person waits for, as whole processes, on usual and on very large inputs: the median
# of five runs, and the peak of memory. Only lines whose label matches PATTERN run.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
hfb=$root/build/release/bin/hfb
pattern=${1:-.}

work=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 1280x720x24 3>"$work/display" 2>/dev/null &
trap 'kill $!; rm -rf "$work"' EXIT
cd "$work"
export HFB_HOME=$work/home SDL_AUDIODRIVER=dummy
perl "$root/bench/large-maps.pl" . "$root/data/droids/maps/tiles/station.tsx"
DISPLAY=:$(cat display)
export DISPLAY

measure() {
    local label=$1 times=() start
    shift
    [[ $label =~ $pattern ]] || return 0
    for _ in 1 2 3 4 5; do
        start=${EPOCHREALTIME/[.,]/}
        command time -o memory -f %M "$hfb" "$@" >/dev/null
        times+=($(((${EPOCHREALTIME/[.,]/} - start) / 1000)))
    done
    printf '%-44s %6d ms %5d MB\n' "$label" "$(printf '%s\n' "${times[@]}" | sort -n | sed -n 3p)" \
        $(($(cat memory) / 1024))
}

# Continuing a save, and the farthest seek, play the whole record again, as `verify` does.
measure_record() {
    local label="verify $1"
    shift
    [[ $label =~ $pattern ]] || return 0
    local ticks
    ticks=$("$hfb" sim "$@" --record run.hfbr --json | grep -oP '"ticks": \K\d+')
    measure "$label, $((ticks / 3600)) minutes" verify run.hfbr
}

measure_level() {
    measure "check $1" check "$3" --game "$2"
    measure "load $1" sim "$2" --map "$3" --ticks 0
    measure "window $1" play "$2" --map "$3" --bot "$4" --ticks 2
    measure "shot $1" shot "$2" --map "$3" --tick 60 --out shot.png
}

measure list list
data=$root/data
measure_level "td, usual" td "$data/td/maps/citadel.tmx" idle
measure_level "td, 256x256 road" td road.tmx idle
measure_level "td, 256x256 field" td field.tmx idle
measure_level "4dtris, 5x5x5" 4dtris "$data/4dtris/maps/abyss.xml" planner
measure_level "droids, usual" droids "$data/droids/maps/core.tmx" hunter
measure_level "droids, 1024x1024" droids deck.tmx hunter
measure_level "sling, usual" sling "$data/sling/maps/colonnade.xml" gunner
measure_level "elemental, usual" elemental "$data/elemental/maps/summit.xml" master
measure_level "elemental, 4097x4097" elemental hills.bmp master
measure_record "td, endless" td --map pasture --mode endless
measure_record "td, 256x256 field" td --map field.tmx
measure_record "4dtris" 4dtris --map classic --ticks 216000
measure_record "droids, usual" droids --map core
measure_record "droids, 1024x1024" droids --map deck.tmx --ticks 7200
measure_record "sling, endless" sling --map avalanche --mode endless
measure_record "elemental, 8 players" elemental --map lagoon --bots 7 --mode hill

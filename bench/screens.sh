#!/usr/bin/env bash
# Times the real window under Xvfb: its first frame, the wait for each screen, and the processor
# that an idle menu takes. Each wait includes a few milliseconds of xdotool's own.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
hfb=$root/build/release/bin/hfb

work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; wait; rm -rf "$work"' EXIT
cd "$work"
Xvfb -displayfd 3 -screen 0 1280x720x24 -noreset -fbdir . 3>display 2>/dev/null &
until [[ -s display ]]; do sleep 0.05; done
DISPLAY=:$(cat display)
export DISPLAY HFB_HOME=$work/home SDL_AUDIODRIVER=dummy

now() {
    echo $((${EPOCHREALTIME/[.,]/} / 1000))
}

report() {
    printf '%-36s %6d ms\n' "$1" $(($(now) - start))
}

# The middle of the screen is black until the first frame.
await_picture() {
    perl -e 'open my $screen, "<:raw", "Xvfb_screen0" or die; my $row; alarm 10;
        until (sysseek($screen, 360 * 5120, 0) && sysread($screen, $row, 5120) && $row =~ /[^\0\xff]/) {
            select undef, undef, undef, 0.002 }'
}

launch() {
    start=$(now)
    "$hfb" "${@:2}" &
    pid=$!
    await_picture
    report "first frame, $1"
    window=$(xdotool search --pid "$pid" | tail -n 1)
    xdotool windowfocus "$window" sleep 0.5
}

quit() {
    kill "$pid"
    wait "$pid"
    sleep 0.2
}

# Usage: enter LABEL TITLE XDOTOOL_COMMAND...
enter() {
    start=$(now)
    xdotool "${@:3}"
    until [[ $(xdotool getwindowname "$window") == *"$2" ]]; do
        (($(now) - start < 10000)) || { echo "$1: the screen did not open" >&2 && exit 1; }
    done
    report "$1"
    sleep 0.5
}

visit() {
    enter "$1" "$2" mousemove "$3" "$4" mousedown 1 mouseup 1
    xdotool key Escape sleep 0.5
}

idle() {
    local before after
    sleep "$2"
    before=$(awk '{ print $14 + $15 }' "/proc/$pid/stat")
    sleep 10
    after=$(awk '{ print $14 + $15 }' "/proc/$pid/stat")
    printf '%-36s %6.1f %% of a core\n' "idle, $1" "$((1000 * (after - before) / $(getconf CLK_TCK)))e-2"
}

MESA_SHADER_CACHE_DISABLE=true launch "no shader cache"
quit
for game in td 4dtris droids sling elemental; do
    launch "$game" play "$game"
    quit
done

mkdir -p home/td/saves home/td/replays
"$hfb" sim td --map pasture --mode endless --ticks 140000 --record home/td/saves/long.hfbr >/dev/null
for copy in {1..500}; do
    cp home/td/saves/long.hfbr "home/td/replays/$copy.hfbr"
done

launch arcade
idle "front screen" 14
visit options Options 88 672
visit about About 206 672
visit "high scores" scores 840 54
visit "500 replays" Replays 955 54
visit help Help 1070 54
enter "continue a 39-minute game" Paused mousemove 500 54 mousedown 1 mouseup 1
idle paused 2
awk '/VmHWM/ { printf "%-36s %6d MB\n", "peak memory", $2 / 1024 }' "/proc/$pid/status"
enter "back to the arcade" Arcade mousemove 640 502 mousedown 1 mouseup 1
enter maps Maps mousemove 690 54 mousedown 1 mouseup 1
idle maps 2
enter "start a map" Playing key Return
quit

launch "Tower Defense's editor" edit td
idle editor 2
quit
launch "EleMental's editor" edit elemental
quit

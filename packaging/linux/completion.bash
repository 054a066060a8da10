# Bash completion for hfb and hfb-scores. It asks the program, so it lists nothing itself.
# shellcheck shell=bash

# Usage: _hfb_listed PROGRAM [GAME HEADING]        the games, or one game's maps, modes or bots
_hfb_listed() {
    "$1" list 2>/dev/null | awk -v game="${2:-}" -v wanted="${3:-}" '
        /^[^ ]/ { current = $1; if (game == "") print $1; next }
        /^  [^ ]/ { heading = $1; $0 = substr($0, 9) }
        current == game && heading == wanted { sub(/\[.*/, "", $1); print $1 }'
}

_hfb() {
    local program=$1 word=$2 before=$3 command=${COMP_WORDS[1]} help choices=
    ((COMP_CWORD > 1)) || command=
    help=$("$program" ${command:+"$command"} --help 2>/dev/null)
    if [[ $word == -* ]]; then
        choices="--help $(awk '/^  --/ { print $1 }' <<<"$help")"
    elif [[ -z $command ]]; then
        choices=$(awk '/^  [a-z]/ { print $1 }' <<<"$help")
    elif [[ $before == --map || $before == --mode || $before == --bot ]]; then
        choices=$(_hfb_listed "$program" "${COMP_WORDS[2]}" "${before#--}s")
    elif [[ $before == --game || ($before == "$command" && ${help%%$'\n'*} == *GAME*) ]]; then
        choices=$(_hfb_listed "$program")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# Where nothing above fits, file names do.
complete -o default -F _hfb hfb hfb-scores

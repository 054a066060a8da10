#!/usr/bin/env bash
# Every game's files give the same game however an editor, a keyboard or Windows has saved them.
# With HFB_LONG=1 they give the same picture too.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HFB_HOME=$scratch/home
hfb=$HFB_BIN_DIR/hfb
mod="./Zoë's 地図 (2)"

# The attributes whose values are prose or paths. Ids stay too, so that references differ from them.
kept='id|name|plural|counter|title|about|help|text|source|heights|places|texture|flat|steep|low|model'

# Each form is a filter.
notepad() {
    printf '\xef\xbb\xbf'
    sed 's/$/\r/'
}
utf16() {
    iconv -f UTF-8 -t UTF-16
}
capitals() {
    sed -E -e '/^<\?xml/b' -e 's/<\/?[a-z-]+/\U&/g' \
        -e '/name="(title|about|text)"/b' -e 's/<PROPERTY name="[^"]*"/\U&/' \
        -e "s/ ($kept)=\"/ \U\1\E=\"/g" -e 's/ [a-z-]+="[^"&]*"/\U&/g'
}
stray_spaces() {
    sed -E -e '/^<\?xml/b' -e 's/="([^"]*)"/ = " \1\t"/g' -e '/^[0-9,]+$/s/,/ , /g' -e 's/$/ /'
}
backslashes() {
    sed -E -e ':again' -e 's/(="[^" ]*)\/([^" ]*\.[a-z]{3}")/\1\\\2/' -e 't again'
}
from_windows() {
    stray_spaces | backslashes | notepad
}
shouted() {
    capitals | utf16
}

# Usage: save_as FORM GAME MAP. The mod has no art of its own, and its map has another name.
save_as() {
    rm -rf "$mod"
    cp -r "$HFB_SOURCE_DIR/data/$2" "$mod"
    rm -rf "$mod/art"
    mv "$mod/maps/$3" "$mod/maps/Été.${3##*.}"
    local file
    for file in "$mod"/*.xml "$mod"/maps/Été.* "$mod"/maps/*/*.tsx; do
        if [[ -f $file ]]; then
            "$1" <"$file" >saved
            mv saved "$file"
        fi
    done
}

# Usage: outcome GAME TICKS
outcome() {
    "$hfb" sim "$1" --mod "$mod" --map Été --ticks "$2" --json | grep -o '"hash": "[0-9a-f]*"'
    "$hfb" check "$mod"/maps/Été.* --game "$1"
    if [[ ${HFB_LONG:-} == 1 ]]; then
        LSAN_OPTIONS=detect_leaks=0 "$hfb" shot "$1" --mod "$mod" --map Été --tick "$2" --out shot.png
        cksum shot.png
    fi
}

# Usage: same_in_every_form GAME MAP TICKS
same_in_every_form() {
    save_as cat "$1" "$2"
    outcome "$1" "$3" >expected
    for form in from_windows shouted; do
        echo "$1: $form"
        save_as "$form" "$1" "$2"
        outcome "$1" "$3" | diff expected -
    done
}

same_in_every_form td pasture.tmx 600
same_in_every_form 4dtris lesson-flat.xml 300
same_in_every_form droids dock.tmx 300
same_in_every_form sling bowling.xml 300
same_in_every_form elemental mesa.xml 30

# Numbers read the same where the decimal mark is a comma, and I is not the capital of i.
echo "a Turkish locale"
mkdir locales
localedef -i tr_TR -f ISO-8859-9 locales/tr_TR
save_as capitals td pasture.tmx
outcome td 600 >expected
export LOCPATH=$scratch/locales LSAN_OPTIONS=detect_leaks=0 # The C library leaks its copy of that path.
[[ $(LC_ALL=tr_TR locale decimal_point) == , ]]
LC_ALL=tr_TR outcome td 600 | diff expected -

#!/usr/bin/env bash
# Installs the engine, then builds and runs both examples outside the tree, in both ways.
set -euo pipefail
work=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$work"' EXIT
cd "$work"
unset HFB_HOME
export XDG_DATA_HOME=$work/saves

cmake --install "$HFB_BIN_DIR/.." --prefix "$work/prefix" >/dev/null
cp -r prefix/share/doc/hfb/examples .

PKG_CONFIG_PATH=$(dirname "$(find "$work/prefix" -name hfb.pc)")
export PKG_CONFIG_PATH
read -ra flags <<<"$(pkg-config --cflags --libs hfb)"
mkdir by-pkg-config
cc examples/toy.c -o by-pkg-config/hfb-toy "${flags[@]}"
cc examples/gems.c -DGEMS_DATA="\"$work/examples\"" -o by-pkg-config/hfb-gems "${flags[@]}"

cmake -S examples -B by-cmake -G Ninja -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build by-cmake

# No public header needs a private one.
(cd prefix/include && find hfb -name '*.h' -printf '#include "%p"\n') >all.c
read -ra flags <<<"$(pkg-config --cflags hfb)"
cc -fsyntax-only -Wall -Wextra -Werror -Wno-psabi all.c "${flags[@]}"

echo 'change me' >secret
mkfifo said
prefix/bin/hfb-scores serve --listen 127.0.0.1:0 --secret-file secret >said &
server=$!
exec 3<said
read -r _ _ url <&3

for way in by-pkg-config by-cmake; do
    "$way/hfb-toy" list | grep -w hop
    "$way/hfb-gems" sim gems --name "$way" --record "$way.hfbr"
    "$way/hfb-gems" verify "$way.hfbr" | grep -E '^gems on court: (won|lost) with [1-9]'
    "$way/hfb-gems" submit "$way.hfbr" --server "$url" | grep -E '^OK [12] gems-court-hunt-assisted '
done
# Sending a run again adds nothing.
by-cmake/hfb-gems submit by-cmake.hfbr --server "$url"
[[ $(prefix/bin/hfb-scores export | grep -c '^gems-court-hunt-assisted,by-') == 2 ]]
[[ $(ls saves) == hfb-gems ]]

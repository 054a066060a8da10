#!/usr/bin/env bash
# Usage: bench/scores.sh [ROWS [LARGE_ROWS]]        default: 1000000 10000000; 0 leaves the second out
# Times hfb-scores against nginx and Redis, in turns and on loopback, and prints medians as Markdown.
# ROUNDS (3) and SECONDS_EACH (2) set how long that takes. ONLY picks requests by a pattern.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
rows=${1:-1000000}
large_rows=${2:-10000000}
rounds=${ROUNDS:-3}
seconds=${SECONDS_EACH:-2}
names=50000
connections=16
scores=$root/build/release/bin/hfb-scores
peers=$root/build/peers

# Under build/, since /tmp may be memory, where a sync costs nothing.
mkdir -p "$peers"
work=$(mktemp -d "$root/build/scores-bench.XXXXXX")
finish() {
    jobs -p | xargs -r kill
    wait
    rm -rf "$work"
}
trap finish EXIT

# Installing nginx or redis-server would start a service. Redis's tools are the server's own program.
fetch_peers() {
    "$root/scripts/install-packages" play server bench
    "$root/scripts/build" release hfb-scores hfb
    ln -sf "$(command -v redis-check-rdb)" "$peers/redis-server"
    if [[ ! -x $peers/usr/sbin/nginx ]]; then
        (cd "$work" && apt-get -qq download nginx && dpkg -x nginx_*.deb "$peers")
    fi
}

wait_for() {
    for _ in {1..3000}; do
        "$@" &>/dev/null && return
        sleep 0.1
    done
    echo "gave up waiting for: $*" >&2
    exit 1
}

# Every row is today's, so that the day's and the week's ranks are as large as they can be.
make_rows() {
    awk -v rows="$1" -v names=$names -v list="$2" 'BEGIN {
        board_count = split(list, boards)
        srand(1)
        count = split("ka lo mi ra zu ben tor ix el an so vy qu dar fen gil ho jun pe wes", parts)
        for (i = 0; i < names; i++) {
            name[i] = ""
            for (n = i + count; n > 0; n = int(n / count)) name[i] = name[i] parts[n % count + 1]
            name[i] = toupper(substr(name[i], 1, 1)) substr(name[i], 2) (i % 97)
        }
        print "board,name,score"
        for (i = 0; i < rows; i++) {
            printf "%s,%s,%d\n", boards[i % board_count + 1], name[int(rand() * names)], rand() * 1e9
        }
    }'
}

# Usage: start_scores LABEL ROWS [BOARDS]. Sets `url` and `pid`.
start_scores() {
    make_rows "$2" "${3:-default}" >"$work/$1.csv"
    local start=$SECONDS
    "$scores" import "$work/$1.csv" --db "$work/$1.db" >/dev/null
    local imported=$SECONDS
    "$scores" serve --listen 127.0.0.1:0 --db "$work/$1.db" --rate-limit 0 >"$work/$1.out" &
    pid=$!
    wait_for grep -q listening "$work/$1.out"
    url=$(cut -d ' ' -f 3 "$work/$1.out")
    echo "$2 rows: import $((imported - start)) s, start $((SECONDS - imported)) s, $(memory "$pid")"
}

memory() {
    awk '/VmHWM/ { printf "%d MB at most", $2 * 1024 / 1e6 }' "/proc/$1/status"
}

# A port that the system has just handed out, and that is free again.
free_port() {
    perl -MIO::Socket::INET -e 'print IO::Socket::INET->new(LocalAddr => "127.0.0.1", Listen => 1)->sockport'
}

start_nginx() {
    local port
    port=$(free_port)
    mkdir "$work/files"
    cat >"$work/nginx.conf" <<END
daemon off; user $(id -un); worker_processes auto; pid nginx.pid; events {}
http {
    access_log off; open_file_cache max=100; keepalive_requests 1000000000;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
    server { listen 127.0.0.1:$port reuseport; root files; }
}
END
    "$peers/usr/sbin/nginx" -p "$work" -c nginx.conf -e nginx.log &
    wait_for test -s "$work/nginx.pid"
    nginx_url=http://127.0.0.1:$port
}

start_redis() {
    redis_port=$(free_port)
    "$peers/redis-server" --bind 127.0.0.1 --port "$redis_port" --dir "$work" --save '' \
        --appendonly yes --appendfsync always --auto-aof-rewrite-percentage 0 >"$work/redis.log" &
    wait_for grep -q 'Ready to accept' "$work/redis.log"
    awk -F , 'NR > 1 { printf "ZADD board %s %s:%d\r\n", $3, $2, NR }' "$work/small.csv" |
        redis-cli -h 127.0.0.1 -p "$redis_port" --pipe >/dev/null
}

# Requests a second. Any answer but a success ends the benchmark.
rate() {
    wrk -t 1 -c $connections -d "${seconds}s" "$@" |
        awk '/Non-2xx/ { print > "/dev/stderr"; exit 1 } /^Requests\/sec/ { print $2 }'
}

redis_rate() {
    timeout 120 redis-benchmark -h 127.0.0.1 -p "$redis_port" -c $connections --csv -r 1000000000 \
        -n $((seconds * 15000)) ZADD board __rand_int__ sender:__rand_int__ |
        awk -F '"' 'NR == 2 { print $4 }'
}

submit_rate() {
    rate -s "$root/bench/scores-submit.lua" "$1" -- "$(cat "$work/hfb-scores.secret")" "$2-"
}

# Reads lines of ours, the peer's and the large server's rates. Ratios are taken within a round.
summarise() {
    awk -v label="$1" '
        function median(column,    i, j, n, sorted) {
            for (i = 1; i <= NR; i++) {
                for (j = n++; j > 0 && sorted[j] > value[column, i]; j--) sorted[j + 1] = sorted[j]
                sorted[j + 1] = value[column, i]
            }
            return sorted[int((NR + 1) / 2)]
        }
        { value[1, NR] = $1; value[2, NR] = $2; value[3, NR] = $1 / $2; value[4, NR] = $3 / $1 }
        END { printf "| %s | %d | %d | %.2fx | %.2fx |\n", label, median(1), median(2), median(3), median(4) }'
}

# MIDDLE in the query stands for half the rows.
time_query() {
    local small=$small_url/${1/MIDDLE/$((rows / 2))} large=$large_url/${1/MIDDLE/$((large_rows / 2))}
    local file=page$((++pages)) round
    curl -fsS "$small" >"$work/files/$file"
    for ((round = 0; round < rounds; round++)); do
        rate "$small"
        rate "$nginx_url/$file"
        if ((large_rows > 0)); then rate "$large"; else echo 0; fi
    done | paste - - - | summarise "\`$1\`"
}

# Standings span a game's replay boards, whose names a server tells by taking one run on each map.
time_standings() {
    local hfb=$root/build/release/bin/hfb boards map
    start_scores probe 1 >/dev/null
    boards=$(for map in "$root"/data/td/maps/*.tmx; do
        "$hfb" sim td --map "$map" --bot idle --record "$work/run.hfbr" >/dev/null
        HFB_HOME=$work "$hfb" submit "$work/run.hfbr" --server "$url" | cut -d ' ' -f 3
    done | sed 's|/assisted||' | xargs)
    start_scores league "$rows" "$boards" >/dev/null
    small_url=$url large_rows=0 time_query 'standings.json?game=td'
}

time_submissions() {
    local round
    for ((round = 0; round < rounds; round++)); do
        submit_rate "$small_url" "$round"
        redis_rate
        if ((large_rows > 0)); then submit_rate "$large_url" "$round"; else echo 0; fi
    done | paste - - - | summarise "\`submit\`, against Redis"
}

fetch_peers
large_url=
if ((large_rows > 0)); then
    start_scores large "$large_rows"
    large_url=$url
fi
start_scores small "$rows"
small_url=$url
start_nginx
start_redis
player=$(sed -n '2s/^default,\(.*\),.*/\1/p' "$work/small.csv")
pages=0

printf '\n| Request | Ours a second | Peer | Ratio | With %d rows |\n|---|---|---|---|---|\n' "$large_rows"
for query in scores.xml 'scores.xml?offset=MIDDLE' 'scores.xml?order=lowest' scores.json \
    'scores.xml?around=MIDDLE' 'scores.xml?best=1&offset=20000' 'scores.xml?period=day&offset=MIDDLE' \
    'scores.xml?period=week&best=1' "scores.xml?name=$player" 'scores.xml?name=bentor' \
    'scores.xml?name=dar' 'scores.xml?name=e' "player.xml?name=$player" histogram.json boards.xml; do
    if [[ $query =~ ${ONLY:-} ]]; then time_query "$query"; fi
done
if [[ submit =~ ${ONLY:-} ]]; then time_submissions; fi
used=$(memory "$pid")
if [[ standings =~ ${ONLY:-} ]]; then time_standings; fi
printf '\nAfterwards: %s. Load average: %s\n' "$used" "$(cut -d ' ' -f 1-3 /proc/loadavg)"

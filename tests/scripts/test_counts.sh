#!/usr/bin/env bash
# The closing line of ./run-tests counts every way in which a test can end.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cat >"$scratch/cases.c" <<'END'
#include "support/test.h"
#include <stdlib.h>
#include <unistd.h>
static void passes(void **state) {}
static void skips(void **state) { skip(); }
static void fails(void **state) { fail(); }
static void aborts(void **state) { abort(); }
static void quits(void **state) { exit(0); }
static void hangs(void **state) { pause(); }
int main(int count, char **arguments)
{
    const CMUnitTestFunction kinds[] = {passes, skips, fails, aborts, quits, hangs};
    const struct CMUnitTest tests[] = {cmocka_unit_test(passes), {"second", kinds[atoi(arguments[1])]}};
    return cmocka_run_group_tests(tests, NULL, NULL) + (count > 2);
}
END
cc -I"$HFB_SOURCE_DIR"/{tests,src} "$scratch/cases.c" -lcmocka -o "$scratch/cases"

# Usage: expect COMMAND STATUS LINE [SECONDS]
expect() {
    printf 'add_test(one %s)\nset_tests_properties(one PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT %d)\n' \
        "$1" "${4:-60}" >"$scratch/CTestTestfile.cmake"
    local status=0 said
    said=$("$HFB_SOURCE_DIR/scripts/test" "$scratch" | tail -n 1) || status=1
    if [[ "$status $said" != "$2 $3" ]]; then
        echo "for $1, expected \"$2 $3\" but got \"$status $said\""
        exit 1
    fi
}

expect "$scratch/cases 0" 0 '2 passed, 0 failed, 0 skipped'
expect "$scratch/cases 1" 0 '1 passed, 0 failed, 1 skipped'
expect "$scratch/cases 2" 1 '1 passed, 1 failed, 0 skipped'
expect "$scratch/cases 3" 1 '1 passed, 1 failed, 0 skipped'
expect "$scratch/cases 4" 1 '1 passed, 1 failed, 0 skipped'
expect "$scratch/cases 5" 1 '1 passed, 1 failed, 0 skipped' 2
expect "$scratch/cases 0 then-fail" 1 '2 passed, 1 failed, 0 skipped'
expect 'sh -c "exit 0"' 0 '1 passed, 0 failed, 0 skipped'
expect 'sh -c "exit 77"' 0 '0 passed, 0 failed, 1 skipped'
expect 'sh -c "exit 1"' 1 '0 passed, 1 failed, 0 skipped'
expect "$scratch/never-built" 1 '0 passed, 1 failed, 0 skipped'

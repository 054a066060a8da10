# Reads `ctest --verbose`. Prints a line for each test program, with the output of those that
# fail, and then the totals. Each cmocka case counts as one test, and so does each script.

# A line of output, after its program's number.
/^[0-9]+: / {
    id = $1 + 0
    output[id] = output[id] "    " substr($0, length($1) + 2) "\n"
    if (index($0, "[ RUN      ]")) {
        started[id]++
        running[id] = 1
    } else if (running[id] && match($0, /\[ +(OK|SKIPPED|FAILED) +\]/)) {
        # Only while a case runs, because cmocka lists some of them again at the end.
        passes[id] += index($0, "[       OK ]") > 0
        skips[id] += index($0, "[  SKIPPED ]") > 0
        running[id] = 0
    }
    next
}

# CTest's verdict on a program.
/^ *[0-9]+\/[0-9]+ Test +#[0-9]+: / {
    id = substr($0, index($0, "#") + 1) + 0
    failures = started[id] - passes[id] - skips[id]
    if (/\*\*\*Skipped/) {
        skips[id]++
    } else if (!/ Passed +[0-9.]+ sec/) {
        # A crash, a leak or a timeout fails the program even if every case passed.
        failures += failures == 0
    } else if (started[id] == 0) {
        passes[id]++
    }
    passed += passes[id]
    failed += failures
    skipped += skips[id]
    printf "%s%s\n%s", $0, (skips[id] ? " (" skips[id] " skipped)" : ""), (failures ? output[id] : "")
    fflush()
    next
}

/^(CMake Error|No tests were found|Unable to find|Failed to change)/ { print }

END {
    printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
    exit failed > 0 || passed + skipped == 0
}

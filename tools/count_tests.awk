# Totals Meson's testlog.json, which has a line for each test program. A Check suite counts as the
# tests in it, and any other program as one.
{
    program_failed = $0 !~ /"result": "OK"/
    total = 1
    failures = 0
    if (match($0, /Checks: [0-9]+, Failures: [0-9]+, Errors: [0-9]+/)) {
        split(substr($0, RSTART, RLENGTH), numbers, /[^0-9]+/)
        total = numbers[2]
        failures = numbers[3] + numbers[4]
    }
    if (program_failed && failures == 0) {
        failures = 1
    }
    passed += total > failures ? total - failures : 0
    failed += failures
}

END {
    printf "%d passed, %d failed\n", passed, failed
}

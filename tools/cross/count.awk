# Prints `PART PASSED FAILED` for the output of one part of the tests, which ends either with
# `N passed, N failed` or with the summary of Python's unittest. A part that has a failing `status`
# or no test, as when it cannot build, counts a failure.
/^Ran [0-9]+ tests? in / {
    passed = $2
    failed = 0
}

/^FAILED \(/ {
    rest = $0
    while (match(rest, /(failures|errors)=[0-9]+/)) {
        split(substr(rest, RSTART, RLENGTH), count, "=")
        failed += count[2]
        rest = substr(rest, RSTART + RLENGTH)
    }
    passed = passed > failed ? passed - failed : 0
}

/^[0-9]+ passed, [0-9]+ failed$/ {
    passed = $1
    failed = $3
}

END {
    if (failed == 0 && (status != 0 || passed == 0)) {
        failed = 1
    }
    print part, passed + 0, failed + 0
}

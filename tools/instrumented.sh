# shellcheck shell=sh disable=SC2154 # ./run sets $root and $build.
# The checks that need a build of their own, for ./run to source. Each has a folder in $build.

# Sets up a folder, unless that has been done, with a compiler and Meson options.
set_up_once() {
    folder=$1
    compiler=$2
    shift 2
    [ ! -f "$folder/build.ninja" ] || return 0
    echo "Building in $folder" >&2
    CC=$compiler quietly meson setup "$folder" "$root" -Dtests=true "$@"
}

# Clang's ASan and UBSan, in the folder that ASCAST_SANITIZED names or else one of its own.
set_up_sanitized() {
    require play test lint
    set_up_once "${ASCAST_SANITIZED:-$build/sanitized}" clang -Dbuildtype=debugoptimized \
        -Db_sanitize=address,undefined -Db_lundef=false -Dc_args='-fno-sanitize-recover=all -gline-tables-only'
}

run_fuzz() {
    set_up_sanitized
    exec python3 -B "$root/tests/fuzz/run.py" "$folder" "$@"
}

run_soak() {
    set_up_sanitized
    quietly ninja -C "$folder" tests/faults/ascast-soak
    cd "$folder" || return
    exec tests/faults/ascast-soak "$@"
}

# Without optimisation, which would take longer than it saves. ThreadSanitizer drops a race in silence
# if the earlier access has left its history, and the usual history is far too short for these tests.
run_races() {
    require play test lint
    set_up_once "$build/races" clang -Dbuildtype=plain -Db_sanitize=thread -Db_lundef=false \
        -Dc_args=-gline-tables-only -Dgame=false
    quietly ninja -C "$folder" tests/render/test-threads tests/faults/test-sharing
    TSAN_OPTIONS=halt_on_error=1:history_size=1000 \
        meson test -C "$folder" --no-rebuild --print-errorlogs threads sharing
}

# Only the suites that need no more than the core library count, and not the game's or the platform's.
run_coverage() {
    require play test cover
    set_up_once "$build/coverage" gcc -Dbuildtype=plain -Db_coverage=true -Dplatform=false \
        -Dc_args='-Og -fprofile-update=atomic'
    quietly ninja -C "$folder"
    find "$folder" -name '*.gcda' -delete
    quietly meson test -C "$folder" --no-rebuild --no-suite project --timeout-multiplier 4
    quietly gcovr --root "$root" --filter "$root/libascast/" --json "$folder/coverage.json" "$folder/libascast"
    python3 -B "$root/tools/coverage.py" "$folder/coverage.json"
}

# shellcheck shell=sh
# Builds for Windows and Arm, and tests each system, for ./run to source after packages.sh,
# sources.sh and web.sh.
# shellcheck disable=SC2154 # ./run sets root and build.

# set_up_cross FOLDER CROSS_FILE [OPTION...]
set_up_cross() {
    cross_folder=$1
    cross_file=$2
    shift 2
    if [ ! -f "$cross_folder/build.ninja" ]; then
        echo "Building in $cross_folder" >&2
        quietly meson setup "$cross_folder" "$root" --cross-file "$cross_file" -Dwerror="${ASCAST_WERROR:-false}" "$@"
    elif [ -n "${ASCAST_WERROR-}" ]; then
        quietly meson configure "$cross_folder" -Dwerror="$ASCAST_WERROR"
    fi
}

# set_up_windows FOLDER [OPTION...]
set_up_windows() {
    require cross windows
    fill_wraps "$root/subprojects" cglm glfw stb utf8proc zlib
    windows=$1
    shift
    set_up_cross "$windows" "$root/tools/cross/windows.ini" "$@"
}

# Builds one part, and prints the path of the program or of the folder that holds several.
run_windows() {
    case $1 in
    game) made=game/ascast-mall.exe target=$made ;;
    ascast) made=libascast/cli/ascast.exe target=$made ;;
    examples) made=examples target=all ;;
    libraries)
        prefix=$(realpath -m "$build/windows-dlls/prefix")
        set_up_windows "$build/windows-dlls" --prefix "$prefix" -Ddefault_library=shared -Dgame=false -Dexamples=false
        quietly meson install -C "$windows" --skip-subprojects
        echo "$prefix"
        return
        ;;
    *)
        echo "./run windows builds game, ascast, examples or libraries, not $1." >&2
        exit 2
        ;;
    esac
    set_up_windows "$build/windows"
    quietly ninja -C "$windows" "$target"
    echo "$windows/$made"
}

# cross_test SYSTEM [TEST...] compares a build with this machine's, which also records the replays.
cross_test() {
    system=$1
    shift
    require play test
    build true game/ascast-mall tests/game/ascast-bot
    python3 -B "$root/tests/cross/$system.py" "$build" "$build/$system" "$@"
}

test_windows() {
    require cross windows wine
    set_up_windows "$build/windows"
    quietly ninja -C "$windows" all windows-test-programs
    cross_test windows "$@"
}

test_arm() {
    require cross arm
    fill_wraps "$root/subprojects" cglm stb utf8proc zlib
    set_up_cross "$build/arm" "$root/tools/cross/aarch64.ini" -Dwindow=false -Dopenal=disabled
    quietly ninja -C "$build/arm" game/ascast-mall
    cross_test arm "$@"
}

test_wasm() {
    build_for_web game/ascast-mall.html
    cross_test web "$@"
}

test_browser() {
    "$root/tests/web/run.sh" "$@"
}

# test_each PART... runs every one, whatever became of the others, and adds up their counts.
test_each() {
    logs=$(mktemp -d)
    trap 'rm -rf "$logs"' EXIT
    : >"$logs/summary"
    for part in "$@"; do
        printf '\n== %s\n' "$part"
        echo 0 >"$logs/status"
        { "$root/run" test "$part" 2>&1 || echo 1 >"$logs/status"; } | tee "$logs/output"
        awk -v part="$part" -v status="$(cat "$logs/status")" -f "$root/tools/cross/count.awk" "$logs/output" \
            >>"$logs/summary"
    done
    echo
    awk '{ printf "%-8s %d passed, %d failed\n", $1, $2, $3; passed += $2; failed += $3 }
        END { printf "%d passed, %d failed\n", passed, failed; exit failed > 0 }' "$logs/summary"
}

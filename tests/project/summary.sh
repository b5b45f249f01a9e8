#!/bin/sh
# ./run test all runs every part, adds up their counts, and fails if any does.
#
#   summary.sh SOURCE_ROOT
set -eu

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
cp -R "$1/tools" "$root"
# shellcheck source=tools/cross/build.sh
. "$1/tools/cross/build.sh"

cat >"$root/run" <<'STAND_IN'
#!/bin/sh
case $2 in
good) echo '3 passed, 0 failed' ;;
bad) echo '4 passed, 2 failed' && exit 1 ;;
python) printf 'Ran 9 tests in 1s\n\nFAILED (failures=2, errors=1)\n' >&2 && exit 1 ;;
unbuilt) exit 1 ;;
crashed) echo '1 passed, 0 failed' && exit 1 ;;
esac
STAND_IN
chmod +x "$root/run"

# expect STATUS LAST_LINE PART...
expect() {
    expected="$1 $2"
    shift 2
    status=0
    (test_each "$@") >"$root/output" || status=$?
    [ "$status $(tail -n 1 "$root/output")" = "$expected" ] || {
        cat "$root/output"
        exit 1
    }
}

expect 0 '6 passed, 0 failed' good good
expect 1 '13 passed, 5 failed' bad python good
expect 1 '4 passed, 3 failed' unbuilt crashed empty good

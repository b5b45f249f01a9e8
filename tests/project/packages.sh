#!/bin/sh
# ./run installs just what is missing, and otherwise leaves the system alone. Here it runs from a
# copy, with stand-ins for the system's programs that only note how they were called.
#
#   packages.sh SOURCE_ROOT
set -eu
unset ASCAST_BUILD # the copy builds in its own folder

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch/bin" "$scratch/a copy/build/game" "$scratch/elsewhere"
cp -R "$1/run" "$1/tools" "$scratch/a copy"
# shellcheck source=tools/packages.sh
. "$1/tools/packages.sh"
cd "$scratch/elsewhere"

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/$1"
    chmod +x "$scratch/$1"
}

# Runs ./run with the stand-ins, while the packages that match $1 are missing.
play_without() {
    requirements | awk -v gone="^($1)\$" '$2 !~ gone { printf "%s=installed ", $2 }' >installed
    : >calls
    echo input | PATH=$scratch/bin "$scratch/a copy/run" --script 'a b' >out 2>err
}

expect() {
    printf '%s' "$2" | diff -u - "$1"
}

for program in cat dirname readlink env basename grep sed sort; do
    ln -s "$(command -v "$program")" "$scratch/bin"
done
stand_in bin/dpkg-query 'cat installed'
stand_in bin/apt-get 'cat; echo noise; echo "apt-get $*" >>calls'
stand_in bin/meson 'cat; echo noise'
stand_in bin/ninja 'cat; echo noise'
stand_in bin/id 'echo 0'
stand_in 'a copy/build/game/ascast-mall' 'pwd; printf "%s\n" "$@"; cat'
game_output="$PWD
--script
a b
input
"
install='apt-get install -y --no-install-recommends meson libstb-dev'

echo "Playing needs no test package, and gives the game the folder, options, input and output."
play_without 'check|xvfb|clang'
expect calls ''
expect out "$game_output"

echo "An example is built and given its arguments, and a wrong name gets the list."
mkdir -p "$scratch/a copy/examples/cave" "$scratch/a copy/build/examples/cave"
touch "$scratch/a copy/examples/walk.c" "$scratch/a copy/examples/cave/main.c"
stand_in 'a copy/build/examples/cave/cave' 'echo "cave: $*"'
PATH=$scratch/bin "$scratch/a copy/run" example cave 'a b' >out 2>err
expect out 'cave: a b
'
PATH=$scratch/bin "$scratch/a copy/run" example lost >out 2>err && exit 1
tail -n 2 err >names
expect names 'cave
walk
'

echo "Root installs what is missing, after an update."
play_without 'meson|libstb-dev'
expect calls "apt-get update
$install
"
expect out "$game_output"
grep -q 'Missing.*: meson libstb-dev$' err

echo "Another user with no sudo is told what to run."
stand_in bin/id 'echo 1000'
play_without 'meson' && exit 1
expect calls ''
grep -q 'apt-get install meson$' err

echo "Another user installs through sudo."
stand_in bin/sudo 'printf "sudo " >>calls; exec "$@"'
play_without 'meson|libstb-dev'
expect calls "sudo apt-get update
sudo $install
"

echo "A failed install stops the run."
stand_in bin/apt-get 'exit 100'
play_without 'meson' && exit 1
expect out ''

echo "Other systems are told what they lack."
rm "$scratch/bin/dpkg-query" "$scratch/bin/ninja"
play_without '' && exit 1
expect calls ''
grep -q Ninja err
grep -q Meson err && exit 1

echo "The total counts each Check test, and each other program."
cat >log <<'LOG'
{"stdout": "80%: Checks: 10, Failures: 1, Errors: 1\n", "result": "FAIL"}
{"stdout": "100%: Checks: 5, Failures: 0, Errors: 0\n", "result": "OK"}
{"stdout": "", "result": "OK"}
{"stdout": "", "result": "TIMEOUT"}
LOG
awk -f "$scratch/a copy/tools/count_tests.awk" log >out
expect out '14 passed, 3 failed
'

#!/bin/sh
# The levels on the guides' pages load and draw, and the program of enemies.md plays as it says.
# With a folder, such as docs/pictures, it leaves the guides' pictures there.
#
#   guides.sh SOURCE_ROOT BUILD_ROOT [FOLDER]
set -eu

root=$(readlink -f "$1")
build=$(readlink -f "$2")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
pictures=$(readlink -f "${3:-$scratch}")
cd "$scratch"

# blocks PAGE LANGUAGE [NUMBER]: all of a page's blocks in a language, or one of them.
blocks() {
    awk -v fence="\`\`\`$2" -v wanted="${3:-0}" '
        /^```/ { inside = $0 == fence && (++count == wanted || !wanted); next }
        inside' "$root/docs/$1.md"
}

# draw PAGE NUMBER PICTURE
draw() {
    blocks "$1" level "$2" >room.level
    echo "shot \"$3\"" | "$build/examples/walk" --data . --script -
}

draw materials 1 "$pictures/materials.png"
draw light 1 "$pictures/light.png"
draw sprites 1 "$pictures/sprites-and-signs.png"
draw sprites 2 halos.png

blocks enemies level >yard.level
blocks enemies c >imp.c
core=$build/libascast
cc -std=c11 -Wall -Werror imp.c -o imp -I"$root/include" -L"$core" -L"$core/platform" \
    -Wl,-rpath,"$core:$core/platform" -lascast-platform -lascast
printf 'wait 72\nshot "%s"\n' "$pictures/enemies.png" | ./imp --script -

# Three shots of 10 kill one imp of 30 health, and two do not.
blocks enemies sh 2 | sh | grep '"foes":2'
printf 'aim\ntap fire\nwait 1\ntap fire\nstate\n' | ./imp --script - | grep '"foes":3'
# Two imps see the player. By now each has landed one bolt of 10, and not yet a second.
printf 'wait 120\nstate\n' | ./imp --script - | grep '"health":80'

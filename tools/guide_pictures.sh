#!/bin/sh
# Takes the guides' pictures again, from the code on their pages. Run ./run test first.
set -eu

root=$(dirname "$(readlink -f "$0")")/..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# A page's blocks in one language; with a number, that block alone.
blocks() {
    awk -v fence="\`\`\`$2" -v wanted="${3:-0}" '
        /^```/ { inside = $0 == fence && (++count == wanted || !wanted); next }
        inside' "$root/docs/$1.md"
}

for pair in materials:materials light:light sprites:sprites-and-signs; do
    blocks "${pair%:*}" level 1 >room.level
    echo "shot ${pair#*:}.png" | "$root/build/examples/walk" --data . --script -
done

blocks enemies level >yard.level
blocks enemies c >imp.c
libraries=$root/build/libascast
cc imp.c -o imp -I"$root/include" -L"$libraries" -L"$libraries/platform" -lascast-platform -lascast
printf 'wait 72\nshot enemies.png\n' | LD_LIBRARY_PATH=$libraries:$libraries/platform ./imp --script -

for picture in *.png; do
    convert "$picture" -strip "PNG24:$root/docs/pictures/$picture"
done

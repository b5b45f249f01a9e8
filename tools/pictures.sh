#!/bin/sh
# Takes the README's pictures again. It needs ImageMagick, which ./run test installs.
set -eu

cd "$(dirname "$(readlink -f "$0")")/../docs/pictures"

# The wait lets the hint of the controls fade.
printf 'wait 320\nshot atrium.png\n' | ../../run --quality ultra --script -

set -- pixel-palace toybox page-turner peak-gear
for shop; do
    printf 'goto %s-inside\nwait 320\nshot %s.png\n' "$shop" "$shop" | ../../run --script -
done
convert \( "$1.png" "$2.png" +append \) \( "$3.png" "$4.png" +append \) -append -strip shops.png
for shop; do
    rm "$shop.png"
done

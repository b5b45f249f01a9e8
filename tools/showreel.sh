#!/bin/sh
# Films tools/showreel.rec as docs/pictures/showreel.webp, from its line "# Action" on.
#
# Glyphs do not survive a lossy codec at this size. With whole pixels to a cell and one palette for
# all frames, a lossless one finds the cells that repeat, and is smaller too.
set -eu

ticks_a_frame=5
colours=250

root=$(dirname "$(readlink -f "$0")")/..
# shellcheck source=tools/packages.sh
. "$root/tools/packages.sh"
require film
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

awk -v every="$ticks_a_frame" '
    $0 == "# Action" { is_rolling = 1; print "screen 960 540" }
    !is_rolling || $1 != "play" { print; next }
    {
        ticks = $2
        $2 = 1
        while (ticks-- > 0) {
            print
            if (++filmed % every == 0) printf "shot frame-%04d.png\n", filmed
        }
    }' "$root/tools/showreel.rec" | "$root/run" --grid 160x45 --script -

convert frame-*[02468]0.png -append +dither -colors "$colours" -unique-colors palette.png
for frame in frame-*.png; do
    convert "$frame" +dither -remap palette.png "PNG24:$frame"
done
img2webp -loop 0 -kmax 0 -lossless -m 4 -q 75 -d $((ticks_a_frame * 1000 / 60)) frame-*.png -o "$root/docs/pictures/showreel.webp"

#!/bin/sh
# Takes the pictures in docs/pictures/ again. It needs ImageMagick and Xvfb, which ./run test installs.
# showreel.sh makes the one that moves.
#
#   pictures.sh [NAME...]    by default, all that are there
set -eu

root=$(dirname "$(readlink -f "$0")")/..
build=${ASCAST_BUILD:-$root/build}
cd "$root/docs/pictures"

# photograph EXAMPLE LINE...: plays those lines of script, and then takes the picture.
photograph() {
    example=$1
    shift
    printf '%s\n' "$@" "shot $example.png" | "$root/run" example "$example" --script -
}

# tunnel NAME SEED LEVEL LINE...: the same in the Service Tunnels, once the hint of the controls has faded.
tunnel() {
    picture=$1 seed=$2 level=$3
    shift 3
    printf '%s\n' "descend $level" 'wait 900' 'tap mini-map' "$@" "shot $picture.png" |
        "$root/run" --mode tunnels --seed "$seed" --quality ultra --script -
}

shops() {
    set -- pixel-palace toybox page-turner peak-gear
    for shop; do
        printf 'goto %s-inside\nwait 900\ntap mini-map\nshot %s.png\n' "$shop" "$shop" |
            "$root/run" --peaceful --script -
    done
    convert \( "$1.png" "$2.png" +append \) \( "$3.png" "$4.png" +append \) -append -strip shops.png
    for shop; do
        rm "$shop.png"
    done
}

after_hours() {
    printf '%s\n' 'tap mini-map' 'stage display' 'wait 900' 'shot 1.png' 'stage leak' 'goto 24 31 -4 172' 'wait 900' 'shot 2.png' \
        'stage old-mall' 'goto 36 31 -11.3 0' 'wait 900' 'shot 3.png' 'stage bottom' 'goto 91 26 -12 90' 'wait 900' 'shot 4.png' |
        "$root/run" --mode after-hours --script -
    convert \( 1.png 2.png +append \) \( 3.png 4.png +append \) -append -strip after-hours.png
    rm 1.png 2.png 3.png 4.png
}

# A step of the tutorial is no example of its own, so ./run does not know it.
tutorial() {
    "$root/run" example walk --help >/dev/null
    ninja -C "$build" examples/tutorial/hunt >/dev/null
    printf 'wait 190\nshot tutorial.png\n' | "$build/examples/tutorial/hunt" --script -
}

# The test of the guides draws their levels, and leaves all four pictures.
guides() {
    "$root/run" example walk --help >/dev/null
    "$root/tests/project/guides.sh" "$root" "$build" . >/dev/null
}

# night NAME LINE...: plays those lines in After Hours, and then takes the picture.
night() {
    picture=$1
    shift
    printf '%s\n' 'tap mini-map' "$@" "shot $picture.png" | "$root/run" --mode after-hours --script -
}

take() {
    case $1 in
    # The wait lets the hint of the controls fade.
    atrium) printf 'wait 900\ntap mini-map\nshot atrium.png\n' | "$root/run" --peaceful --quality ultra --script - ;;
    touch)
        printf '%s\n' 'screen 1600 720' 'wait 900' 'spawn drone 8' 'finger 0 0.21 0.66' 'finger 0 0.23 0.56' \
            'wait 4' 'shot touch.png' | "$root/run" --script -
        ;;
    debug)
        printf '%s\n' 'wait 900' 'spawn drone 9' 'turn -15' 'spawn guard 14' 'turn 20' 'wait 50' 'tap debug' \
            'tap debug-next' 'hold debug-less 3' 'shot debug.png' | "$root/run" --script -
        ;;
    after-hours) after_hours ;;
    shops | tutorial) "$1" ;;
    enemies | light | materials | sprites-and-signs) guides ;;
    art) "$root/run" ascast shot "$root/docs/gallery/gallery.level" art.png ;;
    view)
        printf 'goto toybox\nturn -35\nshot view.png\n' |
            "$root/run" ascast view "$root/game/data/mall.level" --script -
        ;;
    cat | dive) "$root/run" example "$1" --script "$root/examples/$1/picture.script" ;;
    crt)
        printf 'goto pixel-palace\nwait 900\ntap mini-map\nshot crt.png\n' |
            xvfb-run -a -s "-screen 0 1280x720x24" "$root/run" --peaceful --display window --script -
        ;;
    overlay) photograph overlay 'tap debug' 'hold debug-more 25' 'wait 60' ;;
    night-presence) night "$1" 'stage first-surge' 'wait 1244' ;;
    night-hiding) night "$1" 'stage first-surge' 'wait 1250' 'hold run 130' ;;
    night-writing) night "$1" 'stage display' 'wait 900' ;;
    haunting) photograph haunting 'hold deepen 25' 'wait 170' ;;
    cells) photograph cells 'wait 20' ;;
    map) photograph map 'goto 4.5 16.5 0 0' 'pitch 4' ;;
    maze) photograph maze 'pitch -32' 'hold jump 120' ;;
    docks) tunnel docks 1 1 'hold forward 108' 'wait 300' 'spawn guard 9' 'hold left 8' 'turn -4' 'wait 100' ;;
    boilers) tunnel boilers 1 2 'goto room-1' 'turn -20' 'pitch 4' ;;
    car-park) tunnel car-park 1 3 'goto room-3' 'turn -12' ;;
    portal) tunnel portal 1 1 'goto portal' 'pitch 3' 'wait 100' ;;
    menu | walk) photograph "$1" ;;
    outdoors | sprites | storeys) photograph "$1" 'wait 200' ;;
    shooter) photograph shooter 'wait 20' 'goto 13.2 7.5 0 -3' 'wait 66' 'hold fire 1' ;;
    torch) photograph torch 'wait 200' ;;
    sound) photograph sound 'tap coin' 'tap music' 'tap radio' ;;
    core) "$root/run" example core 30 core.png >/dev/null ;;
    python) "$root/run" example python "$root/examples/storeys.level" --save python.png >/dev/null ;;
    *)
        echo "There is no picture called $1." >&2
        exit 2
        ;;
    esac
}

[ $# -gt 0 ] || set -- *.png
for name; do
    take "${name%.png}"
done
for name; do
    name=${name%.png}
    convert "$name.png" -strip -define png:compression-level=9 "PNG24:$name.png"
done

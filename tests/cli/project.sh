#!/bin/sh
# What `ascast new` makes builds and plays outside the checkout, by the commands that it prints:
# against the build folder, and against an install.
#
#   project.sh ASCAST BUILD_ROOT
set -eu

built=$(readlink -f "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
meson install -C "$2" --quiet --destdir "$scratch/installed"
cd "$scratch"
find installed -name '*.pc' -exec sed -i "s|^prefix=|prefix=$scratch/installed|" {} +
installed=$(find "$scratch/installed" -type f -name ascast)
unset PKG_CONFIG_PATH LD_LIBRARY_PATH

foes() {
    sed -n 's/.*"foes":\([0-9]*\).*/\1/p'
}

# Takes the command, the project's folder, and where the game's library must be.
makes_a_game() {
    "$1" new "$2" | sed -n '/^  build\/game/q; s/^  //p' >steps
    sh -e steps
    ldd "$2/build/game" | grep libascast-platform | grep -qF "$3"
    "$1" check --strict "$2/game.level"
    before=$(echo state | "$2/build/game" --script - | foes)

    # The level is the project's own: add a monster in the line of fire, and shoot it.
    printf 'thing crawler at=6,7.5\n' >>"$2/game.level"
    meson compile -C "$2/build"
    test "$(echo state | "$2/build/game" --script - | foes)" -eq $((before + 1))
    test "$(printf 'goto 2 7.5 0 0\nhold fire 60\nstate\n' | "$2/build/game" --script - | foes)" \
        -le "$before"
}

makes_a_game "$built" "Zoë's \"game\" ??! a:b, \$c" "$2"
makes_a_game "$installed" installed-game "$scratch/installed"
export PKG_CONFIG_PATH="$scratch/elsewhere"
makes_a_game "$built" another-path "$2"

#!/bin/sh
# After an install, pkg-config alone builds a program against each library, shared and static.
#
#   install.sh BUILD_ROOT PACKAGE...
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

meson install -C "$1" --quiet --destdir "$scratch"
shift
PKG_CONFIG_PATH=$(dirname "$(find "$scratch" -name ascast.pc)")
export PKG_CONFIG_PATH
sed -i "s|^prefix=|prefix=$scratch|" "$PKG_CONFIG_PATH"/*.pc
libraries=$(pkg-config --variable=libdir ascast)

cat >"$scratch/program.c" <<'PROGRAM'
#include <ascast/ascast.h>

int main(int count, char **arguments) {
    asc_cells *cells = asc_cells_create(8, 1, NULL, NULL);
    return asc_cells_save(cells, arguments[count - 1], NULL);
}
PROGRAM

# Asking for every function that a library defines makes the linker find all that they need.
builds_and_runs() {
    wanted=$(nm --defined-only --extern-only --format=just-symbols "$libraries/lib$1.a" |
        grep -Fxf "$scratch/$1.exports" | sed 's/^/-Wl,-u,/')
    flags=$(pkg-config --cflags --libs "$@")
    # shellcheck disable=SC2086 # Lists of flags.
    cc "$scratch/program.c" $wanted $flags -o "$scratch/program"
    rm -f "$scratch/picture.png"
    LD_LIBRARY_PATH=$libraries "$scratch/program" "$scratch/picture.png"
    test -s "$scratch/picture.png"
}

for package in "$@"; do
    nm --dynamic --defined-only --format=just-symbols "$libraries/lib$package.so" \
        >"$scratch/$package.exports"
    builds_and_runs "$package"
    readelf --dynamic "$scratch/program" | grep -q 'NEEDED.*libascast'
done

rm "$libraries"/libascast*.so*
for package in "$@"; do
    builds_and_runs "$package" --static
done

#!/bin/sh
# Tries the project as others get it: as an archive, installed, and as a subproject. The builds are
# not optimised, to be quick.
set -eu
# shellcheck source=.ci/scratch.sh
. "$(dirname "$0")/scratch.sh"
cp -R libascast/tests/project/user user

echo "A meson dist archive builds and installs."
quietly meson setup dist libascast -Dtests=false
quietly meson dist -C dist --no-tests
mkdir archive
tar -xf dist/meson-dist/libascast-*.tar.xz -C archive --strip-components 1
quietly meson setup archive/build archive --buildtype plain --prefix "$scratch/first" \
    --libdir lib -Dtests=false -Dexamples=false
quietly meson install -C archive/build
rm -rf archive

echo "The game and the command run, even from a prefix that has been moved."
prefix="$scratch/a prefix"
mv first "$prefix"
printf 'hold forward 30\nshot game.png\nstate\n' | "$prefix/bin/ascast-mall" --script - | grep -q '"tick": *30'
test -s game.png
"$prefix/bin/ascast" check libascast/examples/room.level

# Runs a program, and checks whether it loads the shared libraries.
runs_as() {
    "$2"
    if readelf --dynamic "$2" | grep -q 'NEEDED.*libascast'; then kind=shared; else kind=static; fi
    test "$kind" = "$1"
}

echo "CMake finds both libraries, shared and static, for C and C++."
quietly cmake -S user -B cmake -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
quietly cmake --build cmake
for program in cmake/ascast-c cmake/ascast-cpp cmake/platform-c cmake/platform-cpp; do
    runs_as shared "$program"
    runs_as static "$program-static"
done

echo "So does pkg-config."
mv "$prefix" first
export PKG_CONFIG_PATH="$scratch/first/lib/pkgconfig"
libraries=$(pkg-config --variable libdir ascast)
for kind in shared static; do
    for package in ascast ascast-platform; do
        if [ $kind = shared ]; then
            flags="$(pkg-config --cflags --libs $package) -Wl,-rpath,$libraries"
        else
            flags=$(pkg-config --cflags --libs --static $package | sed -E 's/-l(ascast[a-z-]*)/-l:lib\1.a/g')
        fi
        for compiler in 'cc -x c' 'c++ -x c++'; do
            # shellcheck disable=SC2086 # Lists of flags.
            $compiler "user/${package#ascast-}.c" $flags -o program
            runs_as $kind ./program
        done
    done
done
unset PKG_CONFIG_PATH

echo "As a subproject from a Git URL, it builds only the libraries."
mkdir user/subprojects
sed "s|@URL@|file://$scratch/libascast|" user/libascast.wrap.in >user/subprojects/libascast.wrap
quietly meson setup both user --buildtype plain --force-fallback-for libascast
quietly ninja -C both
both/ascast
both/platform
programs=$(find both/subprojects -type f -executable ! -name '*.so*' ! -name embed)
test -z "$programs"

echo "The core alone looks for no GL, GLFW or OpenAL."
quietly meson setup core libascast --wrap-mode nofallback -Dplatform=false -Dtests=false
if grep -Ei '(dependency|program|library|subproject) (glfw|glad|openal|gl|x11)' core/meson-logs/meson-log.txt; then
    exit 1
fi

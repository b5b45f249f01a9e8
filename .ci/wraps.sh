#!/bin/sh
# Builds with every wrap in place of the system's packages, and runs the tests. The source packages
# of Debian 12 stand in for the downloads, so it needs no network but apt's.
set -eu
# shellcheck source=.ci/scratch.sh
. "$(dirname "$0")/scratch.sh"

# shellcheck source=tools/sources.sh
. libascast/tools/sources.sh

fill_wraps "$scratch/libascast/subprojects" cglm check glad-generator glfw stb utf8proc zlib
meson setup build libascast --wrap-mode forcefallback | sed -n '/^  Subprojects/,/^$/p'
quietly ninja -C build
if readelf --dynamic build/libascast/libascast.so build/libascast/platform/libascast-platform.so |
    grep -E 'NEEDED.*lib(z|utf8proc|glfw)\.'; then
    exit 1
fi
meson test -C build --no-rebuild --print-errorlogs "$@"

#!/bin/sh
# Runs clang-tidy on the files that only a Windows build compiles, and on NEON's lane operations. It
# needs the headers of mingw-w64 and of aarch64's C library, and no build.
set -eu

cd "$(dirname "$(readlink -f "$0")")/../.."
# shellcheck source=tools/packages.sh
. tools/packages.sh
require lint windows arm

flags='-std=c11 -Iinclude -Ilibascast'
# shellcheck disable=SC2046,SC2086 # One word for each file and flag.
clang-tidy --quiet $(find libascast tests -name '*windows*.c' -o -name winmm.c) -- \
    --target=x86_64-w64-mingw32 -D__USE_MINGW_ANSI_STDIO=1 -DWIN32_LEAN_AND_MEAN $flags
# shellcheck disable=SC2086
clang-tidy --quiet libascast/render/kernel/output.c -- --target=aarch64-linux-gnu -idirafter /usr/include $flags

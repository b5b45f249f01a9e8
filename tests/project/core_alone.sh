#!/bin/sh
# The core library has a SONAME, and neither loads nor calls GL, GLFW or a window system.
#
#   core_alone.sh LIBRARY
set -eu

dynamic=$(readelf --dynamic "$1")
imports=$(nm --dynamic --undefined-only --format=just-symbols "$1")
echo "$dynamic" | grep 'SONAME.*libascast\.so\.1'
if echo "$dynamic" | grep -Ei 'NEEDED.*lib(e?gl|opengl|x11|wayland)' ||
    echo "$imports" | grep -E '^(e?gl[A-Z]|glfw|glad|dlopen)'; then
    exit 1
fi

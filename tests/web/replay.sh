#!/bin/sh
# Plays a recording in the game's WebAssembly, which it builds first, and prints the `state` line.
#
#   replay.sh RECORDING
set -eu

here=$(dirname "$(readlink -f "$0")")
page=$("$here/../../run" web)
exec node "$here/play.js" "${page%.html}.js" --display none --replay "$1"

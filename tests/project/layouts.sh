#!/bin/sh
# layouts.def leaves out no public struct, field or constant, and the compiler agrees with it.
#
#   layouts.sh SOURCE_ROOT
set -eu

python3 -B "$1/tools/abi/layouts.py" "$1" | diff -u "$1/tests/project/abi/layouts.def" - || {
    echo "The headers' layouts have changed. If that is meant, run: ./run abi update"
    exit 1
}
cc -std=c11 -I"$1/include" -fsyntax-only "$1/tests/project/abi/layouts.c"

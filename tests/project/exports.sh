#!/bin/sh
# Between them, the shared libraries export each ASC_API function once, and nothing else.
#
#   exports.sh SOURCE_ROOT LIBRARY...
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

grep -hv '^#' "$1"/include/ascast/*.h | tr '\n' ' ' | grep -o 'ASC_API [^(;]*(' |
    grep -o 'asc_[a-z0-9_]*($' | tr -d '(' | sort >"$scratch/declared"
shift
for library in "$@"; do
    nm --dynamic --defined-only --format=just-symbols "$library"
done | sort >"$scratch/exported"

test -s "$scratch/declared"
diff -u "$scratch/declared" "$scratch/exported"

#!/bin/sh
# Each public header compiles alone as C99 and as C++, and is installed.
#
#   headers.sh SOURCE_ROOT
set -eu

for header in "$1"/include/ascast/*.h; do
    name=$(basename "$header")
    echo "$name"
    grep -q "'$name'" "$1/include/ascast/meson.build"
    grep -q 'extern "C"' "$header" || ! grep -q '^ASC_API' "$header"
    for compiler in 'cc -x c -std=c99' 'c++ -x c++ -std=c++11'; do
        # Twice, to try the include guard.
        printf '#include <ascast/%s>\n' "$name" "$name" |
            $compiler -I"$1/include" -pedantic-errors -Wall -Wextra -Werror -fsyntax-only -
    done
done

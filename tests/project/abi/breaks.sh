#!/bin/sh
# The ABI check passes additions and fails each kind of break. It is tried on a tiny library.
#
#   breaks.sh SOURCE_ROOT
set -eu

tool=$1/tools/abi/baseline.py
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p include/ascast libascast/platform tests/project/abi
cat >original.h <<'HEADER'
#include <stdint.h>
enum { ASC_RED = 1, ASC_BLUE = 2 };
typedef struct asc_point { float x; float y; } asc_point;
typedef struct asc_pen { uint32_t size; float width; float slant; uint8_t ink; } asc_pen;
typedef struct asc_page { uint32_t size; asc_point margin; } asc_page;
typedef struct asc_book asc_book;
#ifdef BODIES
struct asc_book { int secret; };
void asc_write(asc_book *book, const asc_pen *pen, asc_point at) {}
void asc_turn(const asc_page *page, int32_t count) {}
#endif
HEADER

# Builds the library after a sed script has changed it.
build() {
    sed "$1" original.h >include/ascast/tiny.h
    gcc -g -shared -DBODIES -x c include/ascast/tiny.h -o libascast/libascast.so
    cp libascast/libascast.so libascast/platform/libascast-platform.so
}

# Takes a description, a sed script, and for a break a pattern that the report must have.
try() {
    echo "$1"
    build "$2"
    if python3 -B "$tool" check . . >report; then
        [ $# = 2 ]
    else
        [ $# = 3 ] && tr '\n' ' ' <report | grep -q "$3"
    fi || {
        cat report
        exit 1
    }
}

build ''
python3 -B "$tool" update . . >report

grow='s/uint8_t ink;/& double more;/'
try "A new function passes." 's/^#endif/void asc_new(void) {}\n&/'
try "A new constant passes." 's/ASC_BLUE = 2/&, ASC_GREEN = 3/'
try "A size-first struct may grow at its end." "$grow"
try "An opaque struct may change." 's/int secret;/double other; &/'
try "A removed function fails." '/asc_turn/d' 'Removed function.*asc_turn'
try "A changed parameter fails." 's/int32_t count/float count/' 'abidiff.*asc_turn'
try "A moved field fails." 's/float width; float slant;/float slant; float width;/' 'abidiff.*offset changed'
try "A changed field fails, though its struct has grown." "$grow; s/float slant/int32_t slant/" 'abidiff.*slant'
try "A field in the old padding fails." 's/uint8_t ink;/& uint8_t more;/' 'within the old size'
try "A plain struct may not grow." 's/float y;/& float z;/' 'cannot grow'
try "A changed constant fails." 's/ASC_BLUE = 2/ASC_BLUE = 3/' 'ASC_BLUE was 2 and is 3'
try "A removed constant fails." 's/, ASC_BLUE = 2//' 'ASC_BLUE is gone'

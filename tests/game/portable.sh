#!/bin/sh
# The rules call nothing in the C library whose result differs between platforms.
#
#   portable.sh RULES_LIBRARY
set -eu

imports=$(nm --undefined-only "$1")
echo "$imports" | grep -q ' asc_simulation_step$'
if echo "$imports" | grep -E ' (fmin|fmax|a?sin|a?cos|sincos|a?tan|atan2|exp2?|log|log2|pow|hypot|cbrt|qsort|rand)f?$'; then
    exit 1
fi

#!/bin/sh
# Builds the game's page, and tries it in headless Chromium. Screenshots go to build/web/pictures.
#
#   run.sh [-k PART_OF_A_NAME]
set -eu

here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tools/packages.sh
. "$here/../../tools/packages.sh"
require pages
ASCAST_PAGE=$("$here/../../run" web)
export ASCAST_PAGE
exec python3 -B -m unittest discover --start-directory "$here" --verbose "$@"

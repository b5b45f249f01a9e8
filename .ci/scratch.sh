# shellcheck shell=sh
# For scripts that try the project from outside. It moves to a scratch folder, where libascast/ is
# a Git repository of the working tree as it stands.

root=$(dirname "$(readlink -f "$0")")/..
# shellcheck source=tools/packages.sh
. "$root/tools/packages.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset LD_LIBRARY_PATH
export XDG_CONFIG_HOME="$scratch/home" XDG_DATA_HOME="$scratch/home" XDG_STATE_HOME="$scratch/home"

cd "$scratch" || exit
git init --quiet --initial-branch main libascast
git -C libascast --work-tree "$root" add --all
git -C libascast -c user.name=ci -c user.email=ci@localhost commit --quiet --message Snapshot
git -C libascast checkout --quiet .

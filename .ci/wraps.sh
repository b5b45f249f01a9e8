#!/bin/sh
# Builds with every wrap in place of the system's packages, and runs the tests. The source packages
# of Debian 12 stand in for the downloads, so it needs no network but apt's.
set -eu
# shellcheck source=.ci/scratch.sh
. "$(dirname "$0")/scratch.sh"

# Lists of its own leave the system's apt as it is.
mkdir -p apt/lists/partial apt/parts
# shellcheck disable=SC2016 # apt fills these in.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' 'Codename: bookworm' |
    sed 's|deb-src|& [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]|' | sort -u >apt/sources.list
apt_get() {
    quietly apt-get -o Dir::Etc::sourcelist="$scratch/apt/sources.list" -o Dir::Etc::sourceparts="$scratch/apt/parts" \
        -o Dir::State::lists="$scratch/apt/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= "$@"
}
apt_get update

setting() {
    sed -n "s/^$1 = //p" "$wraps/$wrap.wrap"
}

wraps=$scratch/libascast/subprojects
mkdir "$wraps/packagecache"
for pair in cglm=cglm check=check glad-generator=python-glad glfw=glfw3 stb=libstb utf8proc=utf8proc zlib=zlib; do
    wrap=${pair%=*}
    (cd apt && apt_get source --download-only --only-source "${pair#*=}")
    archive=$(find apt -name "${pair#*=}_*.orig.tar.*" ! -name '*.asc')
    if [ "$(sha256sum <"$archive")" = "$(setting source_hash)  -" ]; then
        echo "$wrap: $archive is the pinned file"
        cp "$archive" "$wraps/packagecache/$(setting source_filename)"
    else
        echo "$wrap: $archive stands in"
        folder=$(setting directory)
        folder=$wraps/${folder:-$wrap}
        mkdir "$folder"
        tar -xf "$archive" -C "$folder" --strip-components 1
        cp -R "$wraps/packagefiles/$wrap/." "$folder"
    fi
done

meson setup build libascast --wrap-mode forcefallback | sed -n '/^  Subprojects/,/^$/p'
quietly ninja -C build
if readelf --dynamic build/libascast/libascast.so build/libascast/platform/libascast-platform.so |
    grep -E 'NEEDED.*lib(z|utf8proc|glfw)\.'; then
    exit 1
fi
meson test -C build --no-rebuild --print-errorlogs "$@"

# shellcheck shell=sh
# Fills the wraps from Debian 12's source packages, so that a build which cannot use the system's
# libraries needs no network but apt's. Source it after packages.sh.

# The Debian source package of a wrap.
source_package() {
    case $1 in
    glad-generator) echo python-glad ;;
    glfw) echo glfw3 ;;
    stb) echo libstb ;;
    *) echo "$1" ;;
    esac
}

wrap_setting() {
    sed -n "s/^$1 = //p" "$wraps/$wrap.wrap"
}

# Lists of its own leave the system's apt as it is, and need no root.
apt_for_sources() {
    quietly apt-get -o Dir::Etc::sourcelist="$downloads/sources.list" -o Dir::Etc::sourceparts="$downloads/parts" \
        -o Dir::State::lists="$downloads/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= "$@"
}

list_sources() {
    mkdir -p "$downloads/lists/partial" "$downloads/parts"
    echo "$repositories" |
        sed 's|.*|deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] & main|' >"$downloads/sources.list"
    apt_for_sources update
}

fill_wrap() {
    package=$(source_package "$wrap")
    [ -d "$downloads/lists" ] || list_sources
    (cd "$downloads" && apt_for_sources source --download-only --only-source "$package")
    archive=$(find "$downloads" -name "${package}_*.orig.tar.*" ! -name '*.asc')
    if [ "$(sha256sum <"$archive")" = "$(wrap_setting source_hash)  -" ]; then
        echo "$wrap: Debian's ${archive##*/} is the pinned file"
    else
        echo "$wrap: Debian's ${archive##*/} stands in for the pinned version"
    fi
    mkdir "$downloads/$wrap"
    tar -xf "$archive" -C "$downloads/$wrap" --strip-components 1 --no-same-owner
    cp -R "$wraps/packagefiles/$wrap/." "$downloads/$wrap"
    mv "$downloads/$wrap" "$folder"
}

# fill_wraps SUBPROJECTS WRAP... unpacks those that are not there yet. On any system but Debian 12
# it does nothing, and Meson downloads them as their wraps say.
fill_wraps() (
    wraps=$1
    shift
    has_program apt-get || exit 0
    # shellcheck disable=SC2016 # apt fills these in.
    repositories=$(apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Label: Debian' 'Codename: bookworm' | sort -u)
    [ -n "$repositories" ] || exit 0
    downloads=$(mktemp -d)
    trap 'rm -rf "$downloads"' EXIT
    for wrap in "$@"; do
        folder=$(wrap_setting directory)
        folder=$wraps/${folder:-$wrap}
        [ -d "$folder" ] || fill_wrap >&2
    done
)

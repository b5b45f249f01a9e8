# shellcheck shell=sh
# Builds pages for the browser, for ./run to source with packages.sh, sources.sh and cross/build.sh.
# The last two functions print the path of their page.
# shellcheck disable=SC2154 # ./run sets root and build.

build_for_web() {
    require web
    mkdir -p "$build"
    web=$(realpath "$build")/web
    web_prefix=$web/prefix
    # Meson finds ccache for other compilers.
    ! has_program ccache || export EM_COMPILER_WRAPPER="${EM_COMPILER_WRAPPER:-ccache}"
    fill_wraps "$root/subprojects" cglm stb utf8proc zlib
    set_up_cross "$web" "$root/libascast/platform/browser/page/emscripten.ini" --prefix "$web_prefix" --libdir lib
    quietly ninja -C "$web" "$@"
}

build_page() {
    build_for_web "$1"
    echo "$web/$1"
}

# A project such as `ascast new` writes, against the libraries as they are installed for the web.
build_project_page() {
    build_for_web libascast/libascast.a libascast/platform/libascast-platform.a
    quietly meson install -C "$web" --no-rebuild --only-changed --tags devel
    project_build=$(realpath "$1")/build-web
    [ -f "$project_build/build.ninja" ] || quietly meson setup "$project_build" "$1" --buildtype release \
        --cross-file "$web_prefix/share/ascast/web/emscripten.ini" --pkg-config-path "$web_prefix/lib/pkgconfig"
    quietly ninja -C "$project_build"
    find "$project_build" -name '*.html' | grep . || {
        echo "$1/meson.build makes no page. docs/web.md has the lines that do." >&2
        return 1
    }
}

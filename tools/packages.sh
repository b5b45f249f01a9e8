# shellcheck shell=sh
# What the project needs from the system, and how its commands are run, for ./run and .ci/run to source.

# A row has: the group that needs it, its Debian package, how to find it on other systems (as a
# program, as a pkg-config library, or not at all), and what it is called there.
requirements() {
    cat <<'TABLE'
play  gcc                program  cc            a C compiler
play  libc6-dev          -        -             the C library's headers
play  meson              program  meson         Meson 1.0.1 or later
play  python3            program  python3       Python 3
play  ninja-build        program  ninja         Ninja
play  pkgconf            program  pkg-config    pkg-config
play  libcglm-dev        library  cglm          cglm
play  libstb-dev         library  stb           stb
play  libutf8proc-dev    library  libutf8proc   utf8proc
play  zlib1g-dev         library  zlib          zlib
play  libglfw3-dev       library  glfw3         GLFW 3.3 or later
play  libopenal-dev      -        -             OpenAL, without which the game is silent
play  python3-glad       program  glad          glad 2
play  fonts-dejavu-core  -        -             DejaVu Sans Mono Bold
play  libgl1             -        -             an OpenGL library
play  libgl1-mesa-dri    -        -             an OpenGL 3.3 driver
test  check              library  check         Check
test  libvterm-dev       library  vterm         libvterm
test  g++                program  c++           a C++ compiler
test  binutils           program  readelf       GNU binutils
test  locales            program  localedef     localedef, with the sources of the locales
test  libglx-mesa0       -        -             Mesa
test  xvfb               program  xvfb-run      Xvfb and xvfb-run
test  xauth              program  xauth         xauth
test  xdotool            program  xdotool       xdotool
test  x11-apps           program  xwd           xwd
test  tmux               program  tmux          tmux
test  imagemagick        program  convert       ImageMagick
web   emscripten         program  emcc          Emscripten
web   gcc                program  cc            a C compiler
web   libc6-dev          -        -             the C library's headers
web   meson              program  meson         Meson 1.0.1 or later
web   ninja-build        program  ninja         Ninja
web   pkgconf            program  pkg-config    pkg-config
web   python3-glad       program  glad          glad 2
web   fonts-dejavu-core  -        -             DejaVu Sans Mono Bold
web   bzip2              program  bzip2         bzip2
web   xz-utils           program  xz            xz
pages chromium           program  chromium      Chromium
abi   abigail-tools      program  abidiff       libabigail's tools
docs  doxygen            program  doxygen       Doxygen
docs  python3            program  python3       Python 3
ship  cmake              program  cmake         CMake
ship  xz-utils           program  xz            xz
ship  git                program  git           Git
wraps bzip2              program  bzip2         bzip2
wraps libxcursor-dev     library  xcursor       Xcursor
wraps libxi-dev          library  xi            Xi
wraps libxinerama-dev    library  xinerama      Xinerama
wraps libxrandr-dev      library  xrandr        Xrandr
cross gcc                program  cc            a C compiler
cross libc6-dev          -        -             the C library's headers
cross meson              program  meson         Meson 1.0.1 or later
cross ninja-build        program  ninja         Ninja
cross fonts-dejavu-core  -        -             DejaVu Sans Mono Bold
cross bzip2              program  bzip2         bzip2
cross xz-utils           program  xz            xz
windows python3-glad                program  glad                    glad 2
windows gcc-mingw-w64-x86-64-win32  program  x86_64-w64-mingw32-gcc  mingw-w64's GCC
wine    wine                        program  wine                    Wine
wine    wine64                      -        -                       Wine's 64-bit loader
arm     gcc-aarch64-linux-gnu       program  aarch64-linux-gnu-gcc   GCC for aarch64
arm     libc6-dev-arm64-cross       -        -                       the C library for aarch64
arm     qemu-user                   program  qemu-aarch64            QEMU's user mode
lint  clang              program  clang         Clang
lint  libclang-rt-dev    -        -             Clang's sanitizer runtime
lint  clang-format       program  clang-format  clang-format
lint  clang-tidy         program  clang-tidy    clang-tidy
lint  shellcheck         program  shellcheck    ShellCheck
film  imagemagick        program  convert       ImageMagick
film  webp               program  img2webp      libwebp's tools
cover gcovr              program  gcovr         gcovr
peers libchafa-dev       library  chafa         chafa, which the benchmark is compared with
peers libtcod-dev        library  libtcod       libtcod 1.16 to 1.22, which the benchmark is compared with
peers valgrind           program  valgrind      Valgrind, with which the benchmark counts instructions
peers time               program  time          GNU time, with which tools/large_inputs.py measures memory
TABLE
}

# Runs a command, and shows its output only if it fails.
quietly() {
    output=$("$@" </dev/null 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

has_program() {
    command -v "$1" >/dev/null 2>&1
}

# The rows of the given groups.
requirements_of() {
    requirements | while read -r group row; do
        case " $* " in *" $group "*) echo "$row" ;; esac
    done
}

missing_packages() {
    installed=$(dpkg-query --show --showformat '${Package}=${db:Status-Status} ')
    requirements_of "$@" | while read -r package _; do
        case " $installed" in *" $package=installed "*) ;; *) printf ' %s' "$package" ;; esac
    done
}

missing_elsewhere() {
    requirements_of "$@" | while read -r _ kind probe name; do
        case $kind in
        program) has_program "$probe" ;;
        library) pkg-config --exists "$probe" 2>/dev/null ;;
        esac || echo "  $name"
    done
}

install_packages() {
    # shellcheck disable=SC2086 # One word for each package.
    set -- $1
    echo "Missing Debian packages: $*"
    as_root=
    if [ "$(id -u)" != 0 ]; then
        if ! has_program sudo; then
            echo "There is no sudo. As root, run: apt-get update && apt-get install $*"
            return 1
        fi
        as_root=sudo
    fi
    # One unreachable source fails the update, but need not stop the install.
    $as_root apt-get update || echo "Going on with the package lists as they are."
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

# Installs what the given groups lack, or names it and fails. Standard input and output stay
# untouched, because a script for the game may be using them.
require() {
    if has_program dpkg-query && has_program apt-get; then
        missing=$(missing_packages "$@")
        [ -z "$missing" ] || install_packages "$missing"
    else
        missing=$(missing_elsewhere "$@")
        [ -z "$missing" ] || {
            printf 'Install these, with their development files, and try again:\n%s\n' "$missing"
            return 1
        }
    fi </dev/null >&2
}

# A user's Meson project, which .ci/package.sh builds with libascast as a subproject.
project('user', 'c')

executable('ascast', 'ascast.c', dependencies: dependency('ascast'))
executable('platform', 'platform.c', dependencies: dependency('ascast-platform'))

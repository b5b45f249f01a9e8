# The terminal's row plays the game, and times chafa too if it is installed.
chafa_dep = dependency('chafa', version: '>=1.8', required: false, include_type: 'system')

# It links the shared library, as users do.
executable(
  'ascast-bench',
  'bench.c',
  'crowd.c',
  'film.c',
  'reference.c',
  'terminal.c',
  'timing.c',
  chafa_dep.found() ? 'chafa.c' : 'no_chafa.c',
  c_args: [
    '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
    '-DGAME_PATH="@0@"'.format(meson.project_build_root() / 'game/ascast-mall'),
  ],
  include_directories: include_directories('..'),
  dependencies: [ascast_dep, chafa_dep, emulator_dep, math_dep],
)

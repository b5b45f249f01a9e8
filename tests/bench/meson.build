# The terminal's row plays the game, and times chafa too if it is installed.
chafa_dep = dependency('chafa', version: '>=1.8', required: false, include_type: 'system')

# It links the shared library, as users do.
executable(
  'ascast-bench',
  # The frame.
  'child.c',
  'instructions.c',
  'json.c',
  'main.c',
  'row.c',
  'table.c',
  'targets.c',
  'timing.c',
  # The renderer.
  'reference.c',
  'renderer.c',
  # The world.
  'crowd.c',
  'crowd_rows.c',
  # Displays.
  'film.c',
  'terminal.c',
  chafa_dep.found() ? 'chafa.c' : 'no_chafa.c',
  c_args: [
    '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
    '-DGAME_PATH="@0@"'.format(meson.project_build_root() / 'game/ascast-mall'),
  ],
  include_directories: include_directories('..'),
  dependencies: [ascast_dep, chafa_dep, emulator_dep, math_dep],
)

# The peers are timed too, where they are installed.
tcod_dep = dependency('libtcod', version: ['>=1.16', '<1.23'], required: false, include_type: 'system')
chafa_dep = dependency('chafa', version: '>=1.8', required: false, include_type: 'system')

# It links the shared library, as users do.
bench = executable(
  'ascast-bench',
  # The frame.
  'child.c',
  'instructions.c',
  'json.c',
  'main.c',
  'row.c',
  'scratch.c',
  'table.c',
  'targets.c',
  'timing.c',
  # The renderer.
  'reference.c',
  'renderer.c',
  'scene_rows.c',
  'sprite_rows.c',
  'sprites.c',
  'thread_rows.c',
  'tour.c',
  # The world.
  'crowd.c',
  'crowd_rows.c',
  'level_play.c',
  'level_rows.c',
  'subject.c',
  'town.c',
  # Displays.
  'film.c',
  'game.c',
  'noise.c',
  'screen.c',
  'terminal.c',
  'window.c',
  tcod_dep.found() ? 'tcod.c' : 'no_tcod.c',
  chafa_dep.found() ? 'chafa.c' : 'no_chafa.c',
  # The other features.
  'cells.c',
  'command.c',
  'formats.c',
  'mixer.c',
  'stage.c',
  c_args: [
    '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
    '-DBOT_PATH="@0@"'.format(meson.project_build_root() / 'tests/game/ascast-bot'),
    '-DCOMMAND_PATH="@0@"'.format(meson.project_build_root() / 'libascast/cli/ascast'),
    '-DGAME_PATH="@0@"'.format(meson.project_build_root() / 'game/ascast-mall'),
  ],
  include_directories: include_directories('..'),
  dependencies: [ascast_platform_dep, chafa_dep, crew_dep, emulator_dep, math_dep, tcod_dep],
)

test('bench-options', python, args: [files('test_options.py'), bench], timeout: 300)

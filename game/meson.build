subdir('data')
subdir('data/cast')
subdir('data/hands')
subdir('rules')
subdir('view')
subdir('hud')
subdir('sound')
subdir('files')
subdir('screens')
subdir('script')
subdir('windows')

game_includes = include_directories('.')
game_data_header = custom_target(
  input: [game_data, cast_data, hands_data],
  output: 'game_data.h',
  command: [embed_tool, '@OUTPUT@', 'game_data', 'data', '@INPUT@'],
)

# The level and the rules need no display, so the tests can play them directly.
mall_rules = static_library(
  'mall-rules',
  rules_sources,
  'base/failure.c',
  'base/mall.c',
  game_data_header,
  c_args: strict_args,
  include_directories: public_includes,
)

# All but the command line, so that the tests can work the screens from within.
mall_game = static_library(
  'mall-game',
  files(
    'flow/course.c',
    'flow/flow.c',
    'flow/game.c',
    'flow/preferences.c',
    'flow/probe.c',
    'look/quality.c',
    'look/text_grid.c',
    'look/wits.c',
    'settings/controls.c',
    'settings/settings.c',
  ),
  view_sources,
  hud_sources,
  game_sound_sources,
  files_sources,
  screens_sources,
  c_args: strict_args,
  link_with: mall_rules,
  dependencies: [ascast_platform_dep, math_dep],
)

ascast_mall = executable(
  'ascast-mall',
  files('main.c', 'options/help.c', 'options/options.c'),
  script_sources,
  windows_resources,
  c_args: strict_args,
  link_with: [mall_game, mall_rules],
  dependencies: [ascast_platform_dep, math_dep],
  win_subsystem: 'windows',
  install: true,
)

if is_browser
  custom_target(
    input: ascast_mall,
    output: 'ascast-mall.html',
    command: [page_packer, '@OUTPUT@', '@INPUT@', '--options=mode,seed,difficulty,peaceful,quality,grid,timedemo'],
    depend_files: page_parts,
    build_by_default: true,
  )
endif

subdir('data')
subdir('data/cast')
subdir('data/hands')
subdir('rules')
subdir('view')
subdir('hud')
subdir('sound')
subdir('files')
subdir('script')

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
  'mall.c',
  game_data_header,
  c_args: strict_args,
  include_directories: public_includes,
)

ascast_mall = executable(
  'ascast-mall',
  files('game.c', 'main.c', 'options.c', 'quality.c', 'settings.c'),
  view_sources,
  hud_sources,
  game_sound_sources,
  files_sources,
  script_sources,
  c_args: strict_args,
  link_with: mall_rules,
  dependencies: [ascast_platform_dep, math_dep],
  install: true,
)

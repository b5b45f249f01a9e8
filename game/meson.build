subdir('data')

game_data_header = custom_target(
  input: game_data,
  output: 'game_data.h',
  command: [embed_tool, '@OUTPUT@', 'game_data', 'data', '@INPUT@'],
)

ascast_mall = executable(
  'ascast-mall',
  files('game.c', 'hud.c', 'main.c', 'mall.c', 'options.c', 'quality.c', 'scripting.c'),
  game_data_header,
  c_args: strict_args,
  dependencies: [ascast_platform_dep, math_dep],
  install: true,
)

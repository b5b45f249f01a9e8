# These play the game's rules directly, with no display.
rules_dep = declare_dependency(link_with: mall_rules, include_directories: game_includes)

rules_suites = {
  'after-hours': files('after_hours.c', 'bot.c', 'night_bot.c'),
  'campaign': files('campaign.c', 'bot.c'),
  'creatures': files('creatures.c', 'arena.c'),
  'machines': files('machines.c', 'arena.c'),
  'night': files('night.c', 'arena.c'),
  'oddities': files('oddities.c', 'arena.c'),
  'rules': files('rules.c', 'arena.c'),
  'tunnels': files('tunnels.c', 'descent.c', 'bot.c'),
  'wayfinder': files('wayfinder.c', 'bot.c', 'night_bot.c', '../../game/hud/wayfinder.c'),
}
foreach name, sources : rules_suites
  test(name, executable('test-' + name, sources, dependencies: [rules_dep, test_dep]), timeout: 900)
endforeach

is_quick = get_option('b_sanitize') == 'none' and get_option('optimization') != '0' and not meson.is_cross_build()
tunnel_seeds = is_quick ? 1000 : 45
test(
  'mazes',
  executable('test-mazes', 'mazes.c', c_args: '-DTUNNEL_SEEDS=@0@'.format(tunnel_seeds), dependencies: [rules_dep, test_dep]),
  timeout: 900,
)

ascast_bot = executable(
  'ascast-bot',
  files('balance.c', 'bot.c', 'descent.c', 'night_bot.c'),
  link_with: mall_game,
  dependencies: [rules_dep, ascast_platform_dep, math_dep],
)

test('portable-rules', files('portable.sh'), args: mall_rules, suite: 'project')

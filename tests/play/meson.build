# These run the game as a player would, through play.h. Each row is `name: [sources]`.
play_suites += {
  'command-line': files('command_line.c'),
  'fights': files('fights.c'),
  'game-window': files('window.c') + xvfb_source + scratch_source,
  'hud': files('hud.c'),
  'screens-script': files('screens_script.c') + scratch_source,
  'mall': files('mall.c', 'site.c'),
  'mall-footholds': files('footholds.c', 'site.c', 'survey.c'),
  'mall-marks': files('marks.c', 'site.c'),
  'mall-passages': files('passages.c'),
  'mall-rails': files('rails.c', 'site.c'),
  'mall-story': files('story.c', 'plot.c', 'site.c', 'survey.c'),
}
if has_openal
  play_suites += {'game-sound': files('sound.c') + recording_source + listening_source + xvfb_source}
endif

foreach name, sources : play_suites
  program = executable(
    'test-' + name,
    sources,
    'play.c',
    process_source,
    c_args: '-DGAME_PATH="@0@"'.format(ascast_mall.full_path()),
    dependencies: test_dep,
  )
  test(name, program, depends: ascast_mall, timeout: 300)
endforeach

# This one draws the game's actors itself, to look at each in every mood.
cast_test = executable(
  'test-cast',
  'cast.c',
  cast_sources,
  include_directories: game_includes,
  link_with: mall_rules,
  dependencies: test_dep,
)
test('cast', cast_test, timeout: 300)

# These listen to the game's mixer itself.
listener_sources = files('listener.c', '../../game/settings/settings.c', '../../game/look/quality.c')
listener = static_library(
  'listener',
  listener_sources,
  soundscape_sources,
  listening_source,
  include_directories: game_includes,
  dependencies: test_dep.partial_dependency(compile_args: true, includes: true),
)
foreach name, source : {
  'night-music': 'night_music.c',
  'night-radio': 'night_radio.c',
  'night-sound': 'night_sound.c',
  'soundscape': 'soundscape.c',
}
  program = executable(
    'test-' + name,
    source,
    include_directories: game_includes,
    link_with: [listener, mall_rules],
    dependencies: test_dep,
  )
  test(name, program, timeout: 300)
endforeach

# These call the game's screens, files and recordings from within, and run it too.
replay_sources = files(
  'play.c',
  'replay.c',
  '../../game/options/options.c',
  '../../game/script/host.c',
  '../../game/script/recording.c',
  '../../game/script/state.c',
)
inner_suites = {
  'aiming': files('aiming.c', 'screens_player.c'),
  'files': files('files.c'),
  'replay': replay_sources + xvfb_source + process_source,
  'modes': files('modes.c', 'screens_player.c'),
  'night-hud': files('night_hud.c', 'night_room.c', 'screens_player.c'),
  'night-view': files('night_view.c', 'night_room.c', 'screens_player.c'),
  'overlays': files('overlays.c', 'screens_player.c', 'play.c') + process_source,
  'sizes': files('sizes.c', 'screens_player.c'),
  'screens': files('screens.c', 'screens_player.c'),
  'screens-window': files('screens_window.c', 'screens_player.c') + xvfb_source + process_source,
}
if cc.has_function('__libc_malloc')
  inner_suites += {'steady': files('steady.c', 'screens_player.c')}
endif
foreach name, sources : inner_suites
  # A sanitizer has an allocator of its own. The program is declared all the same, for clang-tidy.
  can_run = name != 'steady' or get_option('b_sanitize') == 'none'
  program = executable(
    'test-' + name,
    sources,
    scratch_source,
    c_args: '-DGAME_PATH="@0@"'.format(ascast_mall.full_path()),
    include_directories: game_includes,
    link_with: [mall_game, mall_rules, ascast_platform],
    dependencies: test_dep,
    build_by_default: can_run,
  )
  if can_run
    test(name, program, depends: ascast_mall, timeout: 300)
  endif
endforeach

# These run the game as a player would, through play.h. Each row is `name: [sources]`.
play_suites = {
  'command-line': files('command_line.c'),
  'game-window': files('window.c') + xvfb_source,
}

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

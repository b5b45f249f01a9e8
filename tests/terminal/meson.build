vterm_dep = dependency('vterm', include_type: 'system')
emulator_source = files('emulator.c')

foreach name, sources : {
  'custody': files('custody.c') + emulator_source,
  'decoder': files('decoder.c'),
  'feel': files('feel.c'),
  'picture': files('picture.c') + emulator_source,
}
  program = executable('test-terminal-' + name, sources, dependencies: [platform_test_dep, vterm_dep])
  test('terminal-' + name, program, timeout: 300)
endforeach

if has_game
  program = executable(
    'test-terminal-game',
    'game.c',
    '../play/play.c',
    emulator_source,
    process_source,
    scratch_source,
    c_args: [
      '-DGAME_PATH="@0@"'.format(ascast_mall.full_path()),
      '-DWALK_PATH="@0@"'.format(walk_example.full_path()),
      '-DCOMMAND_PATH="@0@"'.format(ascast_command.full_path()),
    ],
    dependencies: [test_dep, vterm_dep],
  )
  test('terminal-game', program, depends: [ascast_mall, walk_example, ascast_command], timeout: 300)
endif

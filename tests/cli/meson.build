# These run the ascast command as a user would, through command.h.
foreach name, sources : {
  'cli-calls': files('calls.c'),
  'cli-check': files('check.c'),
  'cli-new': files('new.c'),
  'cli-shot': files('shot.c'),
  'cli-stranger': files('stranger.c'),
  'cli-view': files('view.c'),
  'cli-window': files('window.c') + xvfb_source,
}
  program = executable(
    'test-' + name,
    sources,
    'command.c',
    process_source,
    scratch_source,
    c_args: '-DCOMMAND_PATH="@0@"'.format(ascast_command.full_path()),
    dependencies: test_dep,
  )
  test(name, program, depends: ascast_command, timeout: 300)
endforeach

# It installs, which builds, so it runs alone.
if get_option('default_library') != 'static'
  test(
    'cli-project',
    files('project.sh'),
    args: [ascast_command, meson.project_build_root()],
    suite: 'project',
    is_parallel: false,
    timeout: 600,
  )
endif

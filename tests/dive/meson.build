foreach name : ['cave', 'rules', 'view']
  program = executable('test-dive-' + name, name + '.c', 'pilot.c', dependencies: [dive_dep, test_dep])
  test('dive-' + name, program, timeout: 600)
endforeach

program = executable(
  'test-dive-program',
  'program.c',
  process_source,
  scratch_source,
  xvfb_source,
  c_args: '-DDIVE_PATH="@0@"'.format(dive_example.full_path()),
  dependencies: test_dep,
)
test('dive-program', program, depends: dive_example, timeout: 600)

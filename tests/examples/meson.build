# These run the examples.
test(
  'example-window',
  executable(
    'test-example-window',
    'window.c',
    xvfb_source,
    process_source,
    c_args: '-DWALK_PATH="@0@"'.format(examples[9].full_path()),
    dependencies: test_dep,
  ),
  depends: examples[9],
  timeout: 300,
)

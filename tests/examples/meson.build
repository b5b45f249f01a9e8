# These run the examples, through run.h. Each row is `name: [sources]`.
example_suites = {
  'gallery': files('gallery.c'),
  'pages': files('pages.c'),
  'program': files('program.c'),
  'shooter': files('shooter.c'),
  'window': files('window.c') + xvfb_source,
}
example_args = ['-DEXAMPLES_PATH="@0@"'.format(meson.project_build_root() / 'examples')]

if has_openal
  example_suites += {'heard': files('heard.c') + xvfb_source + recording_source + listening_source}
endif

example_args += '-DLIBRARY_PATH="@0@"'.format(ascast.full_path())

# Python needs a shared library, and cannot load one that wants a sanitizer's runtime.
if get_option('default_library') != 'static' and get_option('b_sanitize') == 'none'
  example_suites += {'python': files('python.c')}
endif

foreach name, sources : example_suites
  program = executable(
    'test-example-' + name,
    sources,
    'run.c',
    process_source,
    scratch_source,
    c_args: example_args,
    dependencies: platform_test_dep,
  )
  test('example-' + name, program, depends: examples, timeout: 300)
endforeach

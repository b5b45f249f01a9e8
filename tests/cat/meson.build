foreach name, sources : {'cat': files('controls.c', '../formats/scratch.c'), 'cat-window': files('window.c') + xvfb_source}
  program = executable(
    'test-' + name,
    sources,
    process_source,
    c_args: '-DCAT_PATH="@0@"'.format(cat_example.full_path()),
    dependencies: test_dep,
  )
  test(name, program, depends: cat_example, timeout: 300)
endforeach

platform_objects = static_library(
  'test-platform-objects',
  objects: ascast_platform.extract_all_objects(recursive: true),
)
platform_test_dep = declare_dependency(link_with: platform_objects, dependencies: [test_dep, platform_deps])

platform_suites += {'app': files('app.c'), 'window': files('window.c') + xvfb_source + process_source}
platform_suites += {'crt': files('crt.c') + xvfb_source + process_source}

foreach name, sources : platform_suites
  program = executable('test-' + name, sources, 'walker.c', dependencies: platform_test_dep)
  test(name, program, timeout: 300)
endforeach

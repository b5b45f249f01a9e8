# Checks on the project as a whole: its headers, libraries, install and scripts.
root = meson.project_source_root()
packages = {'ascast': ascast}
if is_variable('ascast_platform')
  packages += {'ascast-platform': ascast_platform}
endif

checks = {'headers': [root], 'layouts': [root], 'packages': [root], 'summary': [root]}
built = []
if get_option('default_library') == 'both'
  shared = []
  foreach name, both : packages
    shared += both.get_shared_lib()
    built += [both.get_shared_lib(), both.get_static_lib()]
  endforeach
  checks += {'core_alone': [shared[0]], 'install': [meson.project_build_root(), packages.keys()]}
  if get_option('platform')
    checks += {'exports': [root, shared]}
  endif
endif

foreach name, arguments : checks
  test(name, files(name + '.sh'), args: arguments, depends: built, suite: 'project', timeout: 300)
endforeach
test('layers', files('layers.py'), args: root, suite: 'project')
test('links', files('links.py'), args: root, suite: 'project')
if is_variable('walk_example') and get_option('default_library') != 'static'
  folders = [root, meson.project_build_root()]
  test('guides', files('guides.sh'), args: folders, depends: walk_example, suite: 'project')
endif

suites += {'version': files('version.c')}
platform_suites += {'older-callers': files('abi/older_callers.c', 'abi/older.c')}

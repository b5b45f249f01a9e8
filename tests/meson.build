check_dep = dependency('check')
test_includes = [public_includes, private_includes, include_directories('.')]

# The tests link the library's objects directly, so that they can reach its private functions too.
test_support = static_library(
  'test-support',
  'support/budget.c',
  'support/main.c',
  'support/random_map.c',
  'support/reference_trace.c',
  'support/runner.c',
  'support/studio.c',
  'support/yard.c',
  objects: ascast.extract_all_objects(recursive: true),
  include_directories: test_includes,
  dependencies: [check_dep, core_deps],
)

# Tests stand in for some of GLFW's functions, and its wrap is a static library that has them too.
has_static_glfw = get_option('platform') and glfw_dep.type_name() == 'internal'
test_dep = declare_dependency(
  link_with: test_support,
  link_args: has_static_glfw ? ['-Wl,--allow-multiple-definition'] : [],
  compile_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  include_directories: test_includes,
  dependencies: [check_dep, core_deps],
)

process_source = files('support/process.c')
crew_dep = declare_dependency(sources: files('support/crew.c'), dependencies: dependency('threads'))
xvfb_source = files('support/xvfb.c')
emulator_dep = declare_dependency(sources: files('support/emulator.c'), dependencies: dependency('vterm'))

# Each folder adds `name: [sources]` for its suites: to `suites` for the core, to `platform_suites`
# for those that link the platform library, and to `play_suites` for those that need the game.
suites = {}
platform_suites = {}
play_suites = {}
subdir('base')
subdir('cells')
subdir('audio')
subdir('world')
subdir('sim')
subdir('script')
subdir('render')
subdir('stage')
subdir('ui')
subdir('plan')
subdir('formats')
subdir('art')
subdir('project')

foreach name, sources : suites
  test(name, executable('test-' + name, sources, dependencies: test_dep), timeout: 300)
endforeach

if get_option('platform')
  subdir('platform')
  subdir('cli')
  subdir('examples')
  subdir('cat')
  subdir('dive')
  subdir('bench')
endif
if has_game
  subdir('game')
  subdir('play')
endif

if get_option('platform') and has_terminal
  subdir('terminal')
endif

if cc.get_id() == 'clang' and get_option('b_sanitize').contains('address')
  subdir('fuzz')
endif

if get_option('platform')
  subdir('faults')
endif

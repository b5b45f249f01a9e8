project(
  'libascast',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.1',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2', 'default_library=both'],
)

cc = meson.get_compiler('c')

# Fused multiply-adds round differently, and the simulation must give the same bits everywhere.
add_project_arguments('-ffp-contract=off', '-fno-math-errno', language: 'c')

# Checks for the source alone; the tests build with the default warnings.
strict_args = cc.get_supported_arguments(
  '-Wpedantic',
  '-Wshadow',
  '-Wconversion',
  '-Wno-sign-conversion',
  '-Wdouble-promotion',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wcast-qual',
  '-Wwrite-strings',
  '-Wformat=2',
  '-Wundef',
  '-Wvla',
)

public_includes = include_directories('include')

subdir('tools')
subdir('include/ascast')
subdir('libascast')
has_game = get_option('game') and get_option('platform')
if has_game
  subdir('game')
endif
if get_option('tests') and get_option('platform')
  subdir('examples')
endif
if get_option('tests')
  subdir('tests')
endif

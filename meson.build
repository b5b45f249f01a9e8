project(
  'libascast',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0.1',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2', 'default_library=both'],
)

cc = meson.get_compiler('c')

# Fused multiply-adds round differently, and the simulation must give the same bits everywhere.
add_project_arguments('-ffp-contract=off', '-fno-math-errno', language: 'c')

# Nothing replaces an exported function, so GCC may inline the library's own calls to one, as
# Clang does anyway.
if cc.get_id() == 'gcc'
  add_project_arguments('-fno-semantic-interposition', language: 'c')
endif

is_browser = host_machine.system() == 'emscripten'
is_windows = host_machine.system() == 'windows'
if is_windows
  # msvcrt.dll's own printf() is older than C99.
  add_project_arguments('-D__USE_MINGW_ANSI_STDIO=1', '-DWIN32_LEAN_AND_MEAN', language: 'c')
elif host_machine.system() == 'darwin'
  # Without this, asking for POSIX hides all else there, such as SIGWINCH.
  add_project_arguments('-D_DARWIN_C_SOURCE', language: 'c')
endif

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
if is_windows
  # mingw-w64's isfinite() converts a double to a float in a branch that it does not take.
  strict_args += '-Wno-float-conversion'
endif

public_includes = include_directories('include')

version_parts = meson.project_version().split('.')
version_header = import('fs').read('include/ascast/version.h')
foreach part, index : {'MAJOR': 0, 'MINOR': 1, 'PATCH': 2}
  line = '#define ASC_VERSION_@0@ @1@ '.format(part, version_parts[index])
  assert(version_header.contains(line), 'include/ascast/version.h should have ' + line)
endforeach

wanted = {}
foreach part : ['game', 'command', 'examples', 'tests']
  wanted += {part: get_option(part) == 'true' or (get_option(part) == 'auto' and not meson.is_subproject())}
endforeach
if wanted['tests'] and (meson.is_cross_build() or is_windows or not get_option('window'))
  assert(get_option('tests') == 'auto', 'The tests need a native POSIX build with the window')
  wanted += {'tests': false}
endif
has_game = get_option('platform') and wanted['game']
has_command = get_option('platform') and not is_browser and (wanted['command'] or wanted['tests'])
has_examples = get_option('platform') and (wanted['examples'] or wanted['tests'])

# The ways between the install's folders, so that a prefix can be moved as a whole.
python = find_program('python3')
paths = {}
foreach ends : [['libdir', 'bindir'], ['includedir', 'libdir']]
  to = get_option('prefix') / get_option(ends[0])
  from = get_option('prefix') / get_option(ends[1])
  way = run_command(python, '-c', 'import os, sys; print(os.path.relpath(*sys.argv[1:]))', to, from, check: true)
  paths += {' from '.join(ends): way.stdout().strip()}
endforeach

# Installed programs, and ascast-platform, find the libraries where the loader would not look. On
# macOS Meson writes each library's whole path into them, and on Windows the DLLs are beside them.
if host_machine.system() == 'linux' and get_option('prefix') != '/usr'
  add_project_link_arguments('-Wl,-rpath,$ORIGIN/' + paths['libdir from bindir'], '-Wl,-rpath,$ORIGIN/.', language: 'c')
endif

subdir('tools')
subdir('include/ascast')
subdir('libascast')
subdir('tools/cmake')
if has_game
  subdir('game')
endif
if has_examples
  subdir('examples')
endif
if wanted['tests']
  subdir('tests')
endif
if is_windows and has_game
  subdir('tests/cross')
endif

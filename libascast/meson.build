private_includes = include_directories('.')

math_dep = cc.find_library('m', required: false)
# For programs that call clock_gettime() or nanosleep(), which mingw-w64 keeps with its threads.
posix_clock_dep = is_windows ? cc.find_library('winpthread') : []
utf8proc_dep = dependency('libutf8proc')
zlib_dep = dependency('zlib')

# cglm and stb are compiled in. Taking their folders alone keeps them out of ascast.pc, where they
# would have every user install them.
header_deps = []
foreach name : ['cglm', 'stb']
  found = dependency(name, include_type: 'system')
  if found.type_name() == 'pkgconfig'
    folder = include_directories(found.get_variable('includedir'), is_system: true)
    header_deps += declare_dependency(include_directories: folder)
  else
    header_deps += found.partial_dependency(compile_args: true, includes: true)
  endif
endforeach

core_deps = [math_dep, header_deps, utf8proc_dep, zlib_dep]
core_args = strict_args + ['-DASC_BUILDING']
core_sources = []
core_objects = []
# The part of the core that reads input, which tests/fuzz compiles again.
parser_sources = []

subdir('base')
subdir('cells')
subdir('audio')
subdir('world')
subdir('sim')
subdir('render')
subdir('stage')
subdir('ui')
subdir('formats')

ascast = library(
  'ascast',
  core_sources,
  parser_sources,
  objects: core_objects,
  c_args: core_args,
  include_directories: [public_includes, private_includes],
  dependencies: core_deps,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  soversion: version_parts[0],
  install: true,
)
alias_target('ascast-core', get_option('default_library') == 'both' ? ascast.get_shared_lib() : ascast)
ascast_dep = declare_dependency(link_with: ascast, include_directories: public_includes)
meson.override_dependency('ascast', ascast_dep)

pkgconfig = import('pkgconfig')
pkgconfig.generate(ascast, description: 'First-person 3D drawn in coloured ASCII')

if get_option('platform')
  subdir('platform')
endif
if has_command
  subdir('cli')
endif

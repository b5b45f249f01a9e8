private_includes = include_directories('.')

math_dep = cc.find_library('m', required: false)
cglm_dep = dependency('cglm', include_type: 'system').partial_dependency(compile_args: true, includes: true)
stb_dep = dependency('stb', include_type: 'system').partial_dependency(compile_args: true, includes: true)
utf8proc_dep = dependency('libutf8proc')
zlib_dep = dependency('zlib')

core_deps = [math_dep, cglm_dep, stb_dep, utf8proc_dep, zlib_dep]
core_args = strict_args + ['-DASC_BUILDING', '-DASC_VERSION_TEXT="@0@"'.format(meson.project_version())]
core_sources = []
core_objects = []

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
  objects: core_objects,
  c_args: core_args,
  include_directories: [public_includes, private_includes],
  dependencies: core_deps,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  soversion: '0',
  install: true,
)
ascast_dep = declare_dependency(link_with: ascast, include_directories: public_includes)
meson.override_dependency('ascast', ascast_dep)

pkgconfig = import('pkgconfig')
pkgconfig.generate(ascast, description: 'First-person 3D drawn in coloured ASCII')

if get_option('platform')
  subdir('platform')
  subdir('cli')
endif

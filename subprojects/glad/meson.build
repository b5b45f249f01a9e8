# Generates the OpenGL loader with glad 2. Nothing generated is kept in the tree.
project('glad', 'c')

glad_root = meson.current_build_dir()
subdir('include/glad')

# A program that links statically may have a glad of its own.
glad_args = ['-DgladLoadGLContext=asc_glad_load', '-DgladLoadGLContextUserPtr=asc_glad_load_with']
glad_includes = include_directories('include', is_system: true)

glad_library = static_library(
  'glad',
  'glad.c',
  glad_header,
  c_args: glad_args,
  include_directories: glad_includes,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
glad_dep = declare_dependency(
  sources: glad_header,
  compile_args: glad_args,
  include_directories: glad_includes,
  link_with: glad_library,
)

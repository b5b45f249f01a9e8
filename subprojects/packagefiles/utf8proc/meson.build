project('utf8proc', 'c', version: '2.8.0', default_options: ['warning_level=0', 'werror=false'])

# UTF8PROC_STATIC drops the export attributes, so that libascast does not export these functions.
utf8proc = static_library(
  'utf8proc',
  'utf8proc.c',
  c_args: '-DUTF8PROC_STATIC',
  gnu_symbol_visibility: 'hidden',
)
utf8proc_dep = declare_dependency(
  link_with: utf8proc,
  compile_args: '-DUTF8PROC_STATIC',
  include_directories: include_directories('.'),
)

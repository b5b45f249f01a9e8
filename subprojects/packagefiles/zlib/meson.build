project('zlib', 'c', version: '1.3.1', default_options: ['warning_level=0', 'werror=false'])

# Streams in memory alone, without the gz* file functions.
zlib = static_library(
  'z',
  ['adler32.c', 'crc32.c', 'deflate.c', 'inffast.c', 'inflate.c', 'inftrees.c', 'trees.c', 'zutil.c'],
  gnu_symbol_visibility: 'hidden',
)
zlib_dep = declare_dependency(link_with: zlib, include_directories: include_directories('.'))

# Check for a POSIX system with timers, which needs none of its stand-ins for missing functions.
project('check', 'c', version: '0.15.2', default_options: ['c_std=gnu99', 'warning_level=0', 'werror=false'])

features = {'ENABLE_SUBUNIT': 0}
foreach name : [
  'DECL_ALARM', 'DECL_LOCALTIME_R', 'DECL_STRDUP', 'DECL_STRSIGNAL',
  'FORK', 'GETLINE', 'GETPID', 'GETTIMEOFDAY', 'LIBRT', 'MALLOC', 'MKSTEMP', 'PTHREAD', 'REALLOC',
  'SIGACTION', 'SNPRINTF', 'VSNPRINTF',
  'STDARG_H', 'STDINT_H', 'SYS_TIME_H', 'SYS_WAIT_H', 'UNISTD_H',
]
  features += {'HAVE_' + name: 1}
endforeach
configure_file(output: 'config.h', configuration: features)

version = meson.project_version().split('.')
configure_file(
  input: 'src/check.h.in',
  output: 'check.h',
  configuration: features + {
    'CHECK_MAJOR_VERSION': version[0],
    'CHECK_MINOR_VERSION': version[1],
    'CHECK_MICRO_VERSION': version[2],
  },
)
configure_file(input: 'check_stdint.h.meson', output: 'check_stdint.h', copy: true)

sources = ['lib/libcompat.c', 'src/check.c']
foreach name : ['error', 'list', 'log', 'msg', 'pack', 'print', 'run', 'str']
  sources += 'src/check_@0@.c'.format(name)
endforeach

cc = meson.get_compiler('c')
check = static_library(
  'check',
  sources,
  c_args: '-DHAVE_CONFIG_H',
  dependencies: [dependency('threads'), cc.find_library('m'), cc.find_library('rt', required: false)],
)
check_dep = declare_dependency(link_with: check, include_directories: include_directories('.', is_system: true))

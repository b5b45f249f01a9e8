places = {'windows': 'windows_places.c', 'darwin': 'macos_places.c'}
system_sources = files(
  is_windows ? 'windows_clock.c' : 'posix_clock.c',
  places.get(host_machine.system(), 'unix_places.c'),
)

# What a program links beside the library.
program_deps = []
if is_windows
  winmm_dep = cc.find_library('winmm')
  program_deps += declare_dependency(
    sources: import('windows').compile_resources('windows.rc', depend_files: 'windows.manifest'),
    link_with: static_library('ascast-start', 'windows_start.c', c_args: strict_args, dependencies: winmm_dep),
    # The stack is as large as Linux gives.
    link_args: ['-Wl,--wrap=main', '-Wl,--stack,8388608'],
  )
endif

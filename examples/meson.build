# asc_main() looks for a program's files beside its executable.
foreach name : ['outdoors', 'room', 'shooter', 'sprites', 'storeys', 'torch']
  configure_file(input: name + '.level', output: name + '.level', copy: true)
endforeach

walk_example = executable('walk', 'walk.c', c_args: strict_args, dependencies: ascast_platform_dep)
examples = [walk_example, executable('core', 'core.c', c_args: strict_args, dependencies: [ascast_dep, posix_clock_dep])]
foreach name : ['cells', 'haunting', 'map', 'menu', 'outdoors', 'shooter', 'sound', 'sprites', 'storeys', 'torch']
  examples += executable(
    name,
    name + '.c',
    c_args: strict_args,
    dependencies: [ascast_platform_dep, math_dep],
  )
endforeach

subdir('tutorial')
subdir('cat')
subdir('dive')

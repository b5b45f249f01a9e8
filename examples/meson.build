# asc_main() looks for a program's files beside its executable.
foreach name : ['outdoors', 'room', 'shooter', 'sprites', 'storeys']
  configure_file(input: name + '.level', output: name + '.level', copy: true)
endforeach

examples = [executable('core', 'core.c', c_args: strict_args, dependencies: ascast_dep)]
foreach name : ['cells', 'map', 'menu', 'outdoors', 'shooter', 'sound', 'sprites', 'storeys', 'walk']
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

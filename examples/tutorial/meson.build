# The steps of docs/tutorial.md between walk.c and shooter.c.
configure_file(input: 'room.level', output: 'room.level', copy: true)
foreach name : ['chase', 'hunt']
  examples += executable(name, name + '.c', c_args: strict_args, dependencies: ascast_platform_dep)
endforeach

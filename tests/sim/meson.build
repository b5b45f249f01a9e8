suites += {'controller': files('controller.c')}
suites += {'input': files('input.c'), 'steering': files('steering.c')}
foreach name : ['actors', 'aim_help', 'combat', 'doors', 'foes', 'route_queue', 'simulation']
  suites += {name: files(name + '.c', 'arena.c')}
endforeach

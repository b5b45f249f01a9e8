suites += {
  'body': files('body.c'),
  'light': files('light.c'),
  'machinery': files('machinery.c'),
  'map': files('map.c'),
  'map-limits': files('map_limits.c'),
  'maze': files('maze.c'),
  'navigation': files('navigation.c'),
  'nooks': files('nooks.c'),
  'reach': files('reach.c'),
  'refusals': files('refusals.c'),
  'trace': files('trace.c'),
}
suites += {'route': files('route.c', '../sim/arena.c')}

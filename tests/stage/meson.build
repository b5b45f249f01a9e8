suites += {
  'stage-collision': files('collision.c', 'boards.c'),
  'stage-drawing': files('drawing.c', 'boards.c'),
  'stage-parts': files('parts.c', 'boards.c'),
  'stage-time': files('time.c', 'boards.c'),
}
platform_suites += {'stage-idle': files('idle.c', 'boards.c')}

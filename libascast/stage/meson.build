core_sources += files(
  'animation.c',
  'camera.c',
  'draw.c',
  'entity.c',
  'motion.c',
  'neighbours.c',
  'roster.c',
  'stage.c',
  'sweep.c',
  'timer.c',
)

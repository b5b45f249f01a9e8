core_sources += files(
  'actor.c',
  'bindings.c',
  'blast.c',
  'controller.c',
  'crowd.c',
  'damage.c',
  'door.c',
  'event.c',
  'gamepad.c',
  'grid.c',
  'input.c',
  'key.c',
  'projectile.c',
  'shot.c',
  'simulation.c',
  'steering.c',
  'step.c',
  'ticker.c',
  'travel.c',
  'trigger.c',
)

subdir('script')

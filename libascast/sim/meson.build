core_sources += files(
  'bindings.c',
  'controller.c',
  'gamepad.c',
  'input.c',
  'key.c',
  'steering.c',
  'ticker.c',
)

subdir('script')

core_sources += files(
  'controller.c',
  'input.c',
  'key.c',
  'steering.c',
  'ticker.c',
)

subdir('script')

core_sources += files(
  'controller.c',
  'input.c',
  'key.c',
  'script.c',
  'script_commands.c',
  'steering.c',
  'ticker.c',
)

parser_sources += files(
  'art.c',
  'definitions.c',
  'extent.c',
  'files.c',
  'fixtures.c',
  'frame.c',
  'gather.c',
  'grammar.c',
  'images.c',
  'level.c',
  'loader.c',
  'named_file.c',
  'options.c',
  'pieces.c',
  'props.c',
  'rooms.c',
  'rows.c',
  'statement.c',
  'storeys.c',
)

parser_sources += custom_target(
  input: 'builtin.level',
  output: 'builtin_files.h',
  command: [embed_tool, '@OUTPUT@', 'builtin_files', 'level', '@INPUT@'],
)

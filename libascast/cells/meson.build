core_sources += files(
  'art.c',
  'art_text.c',
  'cells.c',
  'draw.c',
  'ramp.c',
  'text.c',
  'text_lines.c',
  'utf8.c',
)

subdir('corruption')

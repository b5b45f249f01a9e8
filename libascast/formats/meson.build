core_sources += custom_target(
  input: meson.project_source_root() / get_option('font'),
  output: 'default_font.h',
  command: [embed_tool, '@OUTPUT@', 'default_font', '.', '@INPUT@'],
)
core_sources += files(
  'atlas.c',
  'export.c',
  'font.c',
  'font_ramp.c',
  'hint.c',
  'layer.c',
  'outline.c',
  'png.c',
  'raster.c',
  'strokes.c',
  'write_file.c',
)

subdir('level')

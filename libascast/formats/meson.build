font_file = get_option('font')
font_folders = []
foreach folder : ['truetype/dejavu', 'dejavu-sans-mono-fonts', 'dejavu', 'TTF', 'truetype']
  font_folders += '/usr/share/fonts' / folder
endforeach
foreach folder : font_folders + [import('fs').expanduser('~/Library/Fonts'), '/Library/Fonts']
  usual = folder / 'DejaVuSansMono-Bold.ttf'
  if font_file == '' and import('fs').is_file(usual)
    font_file = usual
  endif
endforeach
if font_file == ''
  error('Install DejaVu Sans Mono Bold (fonts-dejavu-core), or name a font with -Dfont=FILE')
endif
default_font = custom_target(
  input: meson.project_source_root() / font_file,
  output: 'default_font.h',
  command: [embed_tool, '@OUTPUT@', 'default_font', '.', '@INPUT@'],
)
parser_sources += files('store/store.c', 'store/bindings.c', 'store/values.c')
core_sources += default_font

# ascast-platform compiles these too, because the core library does not export them.
compositor_sources = files('raster/compose.c', 'raster/packing.c')

core_sources += compositor_sources
core_sources += files(
  'font/atlas.c',
  is_windows ? 'disk/windows.c' : 'disk/posix.c',
  'disk/file_path.c',
  'disk/read_file.c',
  'disk/replace_file.c',
  'disk/write_file.c',
  'encode.c',
  'font/font.c',
  'font/hint.c',
  'font/outline.c',
  'font/ramp.c',
  'font/strokes.c',
  'raster/layer.c',
  'raster/png.c',
  'raster/raster.c',
  'recorder_file.c',
  'script_file.c',
  'store/file.c',
)

subdir('level')
subdir('image')
subdir('ansi')

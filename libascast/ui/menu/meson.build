core_sources += files(
  'draw.c',
  'items.c',
  'keys.c',
  'layout.c',
  'menu.c',
  'paint.c',
  'pointer.c',
  'position.c',
  'update.c',
)

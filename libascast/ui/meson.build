core_sources += files(
  'menu.c',
  'menu_draw.c',
  'menu_items.c',
  'menu_keys.c',
  'menu_layout.c',
  'menu_paint.c',
  'menu_pointer.c',
  'menu_update.c',
)

subdir('debug')
subdir('plan')
subdir('touch')

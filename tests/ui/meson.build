suites += {
  'debug': files('debug.c', 'desk.c'),
  'gamepad': files('gamepad.c'),
  'menu': files('menu.c', 'desk.c'),
  'rebinding': files('rebinding.c', 'desk.c'),
  'touch': files('touch.c', 'desk.c', 'phone.c'),
  'touch-layout': files('touch_layout.c', 'desk.c', 'phone.c'),
  'touch-menus': files('touch_menus.c', 'desk.c', 'phone.c'),
}

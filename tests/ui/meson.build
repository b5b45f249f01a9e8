suites += {
  'gamepad': files('gamepad.c'),
  'menu': files('menu.c', 'desk.c'),
  'rebinding': files('rebinding.c', 'desk.c'),
}

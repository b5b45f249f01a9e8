suites += {
  'looks': files('looks.c'),
  'renderer': files('renderer.c'),
  'signs': files('signs.c'),
  'sprite-looks': files('sprite_looks.c'),
  'sprites': files('sprites.c'),
  'visibility': files('visibility.c'),
}

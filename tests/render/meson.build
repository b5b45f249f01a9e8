suites += {
  'hand': files('hand.c'),
  'looks': files('looks.c'),
  'mute': files('mute.c'),
  'particles': files('particles.c'),
  'renderer': files('renderer.c'),
  'signs': files('signs.c'),
  'sprite-looks': files('sprite_looks.c'),
  'sprites': files('sprites.c'),
  'view': files('view.c'),
  'visibility': files('visibility.c'),
}

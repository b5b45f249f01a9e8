suites += {
  'looks': files('looks.c'),
  'renderer': files('renderer.c'),
  'visibility': files('visibility.c'),
}

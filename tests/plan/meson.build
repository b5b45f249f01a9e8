suites += {
  'plan-drawing': files('drawing.c', 'paper.c'),
  'plan-places': files('places.c', 'paper.c'),
}

suites += {
  'darkness': files('darkness.c'),
  'frame-limits': files('frame_limits.c'),
  'hand': files('hand.c'),
  'looks': files('looks.c'),
  'mute': files('mute.c'),
  'particles': files('particles.c'),
  'renderer': files('renderer.c'),
  'signs': files('signs.c'),
  'sprite-looks': files('sprite_looks.c'),
  'sprites': files('sprites.c'),
  'tape': files('tape.c'),
  'torch': files('torch.c'),
  'view': files('view.c'),
  'visibility': files('visibility.c'),
}

test('threads', executable('test-threads', 'threads.c', dependencies: [test_dep, crew_dep]), timeout: 300)

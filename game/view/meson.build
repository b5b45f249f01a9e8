cast_sources = files('cast.c', 'costumes.c', 'poses.c')
view_sources = cast_sources + files('view.c', 'auras.c', 'bursts.c', 'cues.c', 'emergency.c', 'eye.c', 'hands.c', 'tube.c')
view_sources += files(
  'night/beam.c',
  'night/clingers.c',
  'night/dust.c',
  'night/feelings.c',
  'night/figure.c',
  'night/gaze.c',
  'night/gloom.c',
  'night/grip.c',
  'night/writing.c',
)

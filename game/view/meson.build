cast_sources = files('cast.c', 'costumes.c', 'poses.c')
view_sources = cast_sources + files('view.c', 'auras.c', 'bursts.c', 'cues.c', 'emergency.c', 'eye.c', 'hands.c', 'tube.c')
view_sources += files(
  'night/beam.c',
  'night/feelings.c',
  'night/gloom.c',
)

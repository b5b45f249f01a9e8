core_sources += files(
  'bus.c',
  'filter.c',
  'limiter.c',
  'mixer.c',
  'oscillator.c',
  'pool.c',
  'ranges.c',
  'reverb.c',
  'sequencer.c',
  'strand.c',
  'track.c',
  'voice.c',
)

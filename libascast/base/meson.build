# ascast-platform compiles these too, because the core library does not export them.
plumbing_sources = files('error.c', 'memory.c', 'options.c')

core_sources += plumbing_sources + files(
  'colour.c',
  'hash.c',
  'lines.c',
  'lines_writer.c',
  'message.c',
  'noise.c',
  'position.c',
  'random.c',
  'trig.c',
  'values.c',
  'vector.c',
  'version.c',
)

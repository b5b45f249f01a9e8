# ascast-platform compiles these too, because the core library does not export them.
plumbing_sources = files('error.c', 'memory.c', 'options.c')

parser_sources += files('lines.c', 'lines_writer.c', 'values.c')
core_sources += plumbing_sources + files(
  'colour.c',
  'hash.c',
  'message.c',
  'noise.c',
  'position.c',
  'random.c',
  'trig.c',
  'vector.c',
  'version.c',
)

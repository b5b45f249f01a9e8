parser_sources += files(
  'cp437.c',
  'edges.c',
  'image.c',
  'layout.c',
  'picture.c',
  'png_chunks.c',
  'png_pixels.c',
  'rexpaint.c',
  'samples.c',
)

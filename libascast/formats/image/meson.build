core_sources += files('cp437.c', 'image.c', 'layout.c', 'picture.c', 'png_pixels.c', 'rexpaint.c')

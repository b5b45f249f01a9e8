core_sources += files('art.c', 'cells.c', 'draw.c', 'utf8.c')

core_sources += files('debug.c', 'labels.c', 'panel.c', 'place.c', 'timings.c', 'values.c')

core_sources += files('debug.c', 'labels.c', 'lettering.c', 'panel.c', 'place.c', 'timings.c', 'values.c')

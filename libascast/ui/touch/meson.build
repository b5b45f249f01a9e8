core_sources += files('buttons.c', 'draw.c', 'gestures.c', 'layout.c', 'touch.c')

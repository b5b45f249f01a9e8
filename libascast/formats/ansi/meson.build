core_sources += files('ansi.c', 'codes.c', 'look.c', 'palette.c', 'pen.c')

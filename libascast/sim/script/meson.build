core_sources += files('commands.c', 'script.c')

core_sources += files('commands.c', 'recorder.c', 'replay.c', 'script.c')

terminal_sources = files('no_terminal.c')

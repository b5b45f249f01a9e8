# Emscripten has the header, but no terminal behind it.
has_terminal = host_machine.system() != 'emscripten' and cc.has_header('termios.h')

if has_terminal
  terminal_input_sources = files('aim.c', 'decoder.c', 'holds.c', 'input.c', 'pacing.c', 'sequence.c', 'strokes.c')
  terminal_sources = terminal_input_sources
  terminal_sources += files('custody.c', 'output.c', 'streams.c', 'terminal.c', 'traits.c', 'tty.c')
else
  terminal_sources = files('no_terminal.c')
endif

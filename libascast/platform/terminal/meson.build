# Emscripten has the header, but no terminal behind it.
has_terminal = host_machine.system() != 'emscripten' and cc.has_header('termios.h')

if has_terminal
  terminal_sources = files(
    'aim.c',
    'custody.c',
    'decoder.c',
    'holds.c',
    'input.c',
    'output.c',
    'pacing.c',
    'sequence.c',
    'streams.c',
    'strokes.c',
    'terminal.c',
    'traits.c',
    'tty.c',
  )
else
  terminal_sources = files('no_terminal.c')
endif

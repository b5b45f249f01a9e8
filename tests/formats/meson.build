suites += {'export': files('export.c'), 'raster': files('raster.c')}
suites += {'font': [files('font.c'), default_font]}

foreach part : ['errors', 'input', 'looks', 'placing', 'rooms']
  suites += {'level-' + part: files('level_' + part + '.c', 'level_support.c')}
endforeach

# A locale with a decimal comma to read levels in, where the system has the means to make one.
locale = configuration_data()
localedef = find_program('localedef', required: false)
if localedef.found()
  made = run_command(localedef, '-i', 'tr_TR', '-f', 'ISO-8859-9', meson.current_build_dir() / 'tr_TR', check: false)
  if made.returncode() == 0
    locale.set_quoted('LOCALE_FOLDER', meson.current_build_dir())
  endif
endif
configure_file(output: 'test_locale.h', configuration: locale)

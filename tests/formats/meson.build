suites += {'encode': files('encode.c'), 'raster': files('raster.c')}
suites += {'font': [files('font.c'), default_font]}

# A folder of a test's own, which the game's tests use too.
scratch_source = files('scratch.c')
suites += {'store': files('store.c'), 'store-file': files('store_file.c') + scratch_source}
suites += {'file-path': files('file_path.c') + scratch_source}
platform_suites += {'folder': files('folder.c')}

foreach part : ['adding', 'errors', 'input', 'limits', 'looks', 'placing', 'rooms']
  suites += {'level-' + part: files('level_' + part + '.c', 'level_support.c')}
endforeach

suites += {'level-folder': files('level_folder.c') + scratch_source}
suites += {'saved-forms': files('saved_forms.c', 'saved_kinds.c', 'level_support.c') + scratch_source}
suites += {'level-version-1': files('level_version_1.c')}

# A locale with a decimal comma to read levels in. Without it the test that needs it fails.
localedef = find_program('localedef', required: false)
if localedef.found()
  run_command(localedef, '-i', 'tr_TR', '-f', 'ISO-8859-9', meson.current_build_dir() / 'tr_TR', check: false)
endif
configure_file(
  output: 'test_locale.h',
  configuration: {'LOCALE_FOLDER': '"@0@"'.format(meson.current_build_dir())},
)

foreach name, source : {'ansi': 'ansi.c', 'ansi-colours': 'ansi_colours.c'}
  program = executable('test-' + name, source, 'ansi_screen.c', dependencies: [test_dep, emulator_dep])
  test(name, program, timeout: 300)
endforeach

listening_source = files('listening.c')
recording_source = files('recording.c')

suites += {
  'buses': files('buses.c') + listening_source,
  'sounds': files('sounds.c') + listening_source,
  'tracks': files('tracks.c') + listening_source,
  'voices': files('voices.c') + listening_source,
}
platform_suites += {'pacing': files('pacing.c')}

has_openal = get_option('platform') and openal_dep.found()
if has_openal
  platform_suites += {'speaker': files('speaker.c') + recording_source + listening_source}
endif

# A driver that does not exist keeps the games that tests start off the machine's loudspeakers.
add_test_setup('quiet', env: ['ALSOFT_DRIVERS=none'], is_default: true)

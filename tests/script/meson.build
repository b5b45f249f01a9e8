suites += {'script': files('script.c'), 'recording': files('recording.c', '../formats/scratch.c')}
platform_suites += {'playback': files('playback.c')}

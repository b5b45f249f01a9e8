sound_sources = files('pacing.c', 'speaker.c')
sound_args = []
if is_windows
  sound_sources += files('winmm.c')
  sound_deps = [winmm_dep]
elif is_browser
  sound_sources += files('../browser/web_audio.c')
  sound_deps = []
else
  openal_dep = dependency('openal', required: get_option('openal'), include_type: 'system')
  sound_sources += files(openal_dep.found() ? 'openal.c' : 'no_device.c')
  sound_deps = [openal_dep]
endif

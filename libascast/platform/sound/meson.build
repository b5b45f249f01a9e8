openal_dep = dependency('openal', required: get_option('openal'), include_type: 'system')

sound_sources = files('pacing.c', 'speaker.c', openal_dep.found() ? 'openal.c' : 'no_device.c')
sound_deps = [openal_dep]
sound_args = []

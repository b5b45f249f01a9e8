sound_sources = files()
sound_deps = []
sound_args = []

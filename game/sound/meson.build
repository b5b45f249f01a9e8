game_sound_sources = files()

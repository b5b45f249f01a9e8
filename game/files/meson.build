files_sources = files('progress_file.c', 'scores_file.c', 'settings_file.c', 'shelf.c')

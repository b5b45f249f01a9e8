file_format_sources = files('progress_file.c', 'scores_file.c', 'settings_file.c')
files_sources = file_format_sources + files('shelf.c')

files_sources = files()

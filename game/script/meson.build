script_sources = files('scripting.c')

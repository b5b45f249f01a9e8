view_sources = files('cast.c', 'view.c')

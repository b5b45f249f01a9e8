screens_sources = files('banner.c', 'form.c', 'glide.c', 'pages.c', 'results.c', 'screens.c', 'sign_font.c')

screens_sources = files('banner.c', 'draw.c', 'faces.c', 'form.c', 'glide.c', 'keypad.c', 'pages.c', 'results.c', 'screens.c', 'sign_font.c')

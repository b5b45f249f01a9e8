hud_sources = files('hud.c')

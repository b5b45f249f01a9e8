core_sources += files('corruption.c', 'field.c', 'glyphs.c', 'intrusion.c', 'stripes.c', 'tendrils.c')

core_sources += files('controller.c')

core_sources += files()

subdir('plan')

suites += {'numbers': files('numbers.c'), 'plumbing': files('plumbing.c')}
suites += {'lines': files('lines.c')}
suites += {'vector': files('vector.c')}
suites += {'colours': files('colours.c')}
suites += {'noise': files('noise.c')}

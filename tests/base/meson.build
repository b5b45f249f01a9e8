suites += {}
suites += {'lines': files('lines.c')}

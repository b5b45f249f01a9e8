suites += {'script': files('script.c')}

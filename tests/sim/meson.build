suites += {'controller': files('controller.c')}
suites += {'input': files('input.c'), 'script': files('script.c'), 'steering': files('steering.c')}

suites += {'controller': files('controller.c')}
suites += {'input': files('input.c'), 'steering': files('steering.c')}

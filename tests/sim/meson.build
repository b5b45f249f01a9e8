suites += {'controller': files('controller.c')}

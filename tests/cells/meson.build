suites += {'art': files('art.c'), 'buffer': files('buffer.c'), 'text': files('text.c')}
suites += {'corruption': files('corruption.c')}

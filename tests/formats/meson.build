suites += {}

foreach part : ['looks', 'placing', 'rooms']
  suites += {'level-' + part: files('level_' + part + '.c', 'level_support.c')}
endforeach

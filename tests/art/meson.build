fixture_sources = files('fixtures.c') + scratch_source
foreach part : ['bombs', 'damage', 'level', 'picture', 'png', 'rexpaint']
  suites += {'image-' + part: files(part + '.c') + fixture_sources}
endforeach

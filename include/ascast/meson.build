public_headers = files(
  'ascast.h',
  'base.h',
  'cells.h',
  'art.h',
  'fixture.h',
  'level.h',
  'light.h',
  'map.h',
  'material.h',
  'place.h',
  'render.h',
  'sprite.h',
)
install_headers(public_headers, subdir: 'ascast')

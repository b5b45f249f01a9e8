core_sources += files(
  'draw.c',
  'fixtures.c',
  'heights.c',
  'lines.c',
  'markers.c',
  'plan.c',
  'projection.c',
  'sight.c',
  'survey.c',
  'walls.c',
)

hud_sources = files(
  'canvas.c',
  'chart.c',
  'corner.c',
  'directory.c',
  'hud.c',
  'machine_bars.c',
  'messages.c',
  'news.c',
  'objective.c',
  'prompts.c',
  'sights.c',
  'status.c',
)

tour_header = custom_target(
  input: 'tour.script',
  output: 'tour_data.h',
  command: [embed_tool, '@OUTPUT@', 'tour_data', 'script', '@INPUT@'],
)
script_sources = [files('host.c', 'recording.c', 'session.c', 'state.c'), tour_header]

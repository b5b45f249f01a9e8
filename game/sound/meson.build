tune_data_header = custom_target(
  input: files(
    'tunes/boss.track',
    'tunes/cleared.track',
    'tunes/death.track',
    'tunes/fight.track',
    'tunes/muzak.track',
    'tunes/node.track',
    'tunes/secret.track',
    'tunes/victory.track',
  ),
  output: 'tune_data.h',
  command: [embed_tool, '@OUTPUT@', 'tune_data', 'tunes', '@INPUT@'],
)

# These need no device, so the tests can listen to them directly.
soundscape_sources = files(
  'actor_sounds.c',
  'announcer.c',
  'combat_sounds.c',
  'effects.c',
  'hearing.c',
  'instruments.c',
  'loops.c',
  'mall_sounds.c',
  'music.c',
  'player_sounds.c',
  'soundscape.c',
) + [tune_data_header]

game_sound_sources = files('sound.c') + soundscape_sources

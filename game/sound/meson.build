tune_data_header = custom_target(
  input: files(
    'tunes/bells.track',
    'tunes/boilers.track',
    'tunes/boss.track',
    'tunes/car-park.track',
    'tunes/choir.track',
    'tunes/cleared.track',
    'tunes/death.track',
    'tunes/docks.track',
    'tunes/drone.track',
    'tunes/escape.track',
    'tunes/fight.track',
    'tunes/muzak.track',
    'tunes/node.track',
    'tunes/pulse.track',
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
  'babble.c',
  'combat_sounds.c',
  'effects.c',
  'hearing.c',
  'instruments.c',
  'loops.c',
  'mall_sounds.c',
  'music.c',
  'night/building.c',
  'night/dread.c',
  'night/dread_sounds.c',
  'night/near_sounds.c',
  'night/night_instruments.c',
  'night/nightscape.c',
  'night/place_sounds.c',
  'night/receiver.c',
  'night/tape.c',
  'player_sounds.c',
  'soundscape.c',
) + [tune_data_header]

game_sound_sources = files('sound.c') + soundscape_sources

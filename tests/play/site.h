// The mall's map, loaded beside the game so that a test can plan a script and judge its outcome.
#ifndef TESTS_SITE_H
#define TESTS_SITE_H

#include "play.h"

#include "base/trig.h"

#include <ascast/ascast.h>

#define UPPER_FLOOR 5.5F

// The stores come first among the zones.
enum { ZONE_COUNT = 18, STORE_COUNT = 13, FLIGHT_COUNT = 3 };

// A way between the levels, which climbs eastwards between two rails.
typedef struct flight {
    float foot, head, south, north;
} flight;

extern const char *const zone_names[ZONE_COUNT];
extern const flight flights[FLIGHT_COUNT];

// The mall with every door open, as --peaceful has it. It lasts from site_load() to site_free().
extern asc_map *mall;

void site_load(void);

// The same with its doors as a game finds them.
void site_load_shut(void);

void site_free(void);

// The mark must exist. A zone's name finds that zone's mark.
const asc_mark *site_mark(const char *name);

// The name of the zone that holds a player whose feet are here, or "".
const char *site_zone_at(asc_vec3 feet);

asc_vec3 site_ahead(const asc_mark *mark, float metres);

asc_vec3 feet_of(const play_state *state);

// Adds a line to the script for site_play().
void site_command(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Plays the commands given since the last call, in the game's own mall with its doors open.
const play_log *site_play(void);

#endif

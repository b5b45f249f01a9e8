// Times what happens in a level as it is played: its doors, and searches for paths and routes.
#ifndef BENCH_LEVEL_PLAY_H
#define BENCH_LEVEL_PLAY_H

#include "subject.h"

// Each tick, while one door a second opens or shuts.
bool time_door(subject *level, asc_error *error);

// Each tick, while every door goes to and fro and an actor for each shop, up to 1,000, stands
// about.
bool time_busy_doors(subject *level, asc_error *error);

// Whole paths: under 30 m apart, any distance, and in a town to a counter that has no way up.
bool time_near_paths(subject *level, asc_error *error);
bool time_any_paths(subject *level, asc_error *error);
bool time_missing_paths(subject *level, asc_error *error);

// The searching in each tick, while many actors keep asking for routes to anywhere.
bool time_routes(subject *level, asc_error *error);

#endif

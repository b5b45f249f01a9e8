// Every place in the mall where a player can come to stand, by walking and jumping from the spawn.
#ifndef TESTS_SURVEY_H
#define TESTS_SURVEY_H

#include "site.h"

typedef struct foothold {
    asc_vec3 feet;
    bool leads_back; // the spawn can be reached again from here
} foothold;

// They are about 0.4 m apart, and last from survey_explore() to survey_forget().
extern foothold *footholds;
extern int32_t foothold_count;

// Surveys the site with its doors as they stand.
void survey_explore(void);

void survey_forget(void);

// The same two as a fixture, which loads and frees the site too.
void survey_make(void);

void survey_free(void);

// Where a player lands who leaves `feet` along `yaw` in a jump, at full running speed.
asc_vec3 survey_leap(asc_vec3 feet, float yaw);

#endif

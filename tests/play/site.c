// The facts here come from the mall's plan, and not from its files.
#include "site.h"

#include <check.h>
#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

enum { SCRIPT_BYTES = 65536 };

const char *const zone_names[ZONE_COUNT] = {
    "PIXEL PALACE", "TOYBOX",     "PAGE TURNER",  "MEGAMART",    "PEAK GEAR", "WELLCO",
    "BEAN THERE",   "RESTROOMS",  "VOLTZ",        "VINYL VAULT", "LUXE",      "CINE NINE",
    "FOOD COURT",   "SLICE CITY", "WOK THIS WAY", "BUN VOYAGE",  "ATRIUM",    "TERRACE",
};

const flight flights[FLIGHT_COUNT] = {{45, 55, 24, 26}, {45, 55, 36, 38}, {71, 82, 27, 35}};

asc_map *mall;

static char script[SCRIPT_BYTES];
static int script_length;

void site_load_shut(void) {
    asc_error error = {0};
    mall = asc_level_load(SOURCE_ROOT "/game/data/mall.level", NULL, &error);
    ck_assert_msg(mall != NULL, "%s", error.message);
}

void site_load(void) {
    site_load_shut();
    for (asc_id door = 0; door < asc_map_door_count(mall); door++) {
        ck_assert_int_eq(asc_map_set_door(mall, door, 1, NULL), ASC_OK);
    }
}

void site_free(void) {
    asc_map_destroy(mall);
}

const asc_mark *site_mark(const char *name) {
    char spelt[PLAY_NAME_BYTES] = "";
    for (int index = 0; name[index] != '\0'; index++) {
        spelt[index] = (char)(name[index] == ' ' ? '-' : tolower(name[index]));
    }
    const asc_mark *mark = asc_map_mark(mall, asc_map_find_mark(mall, spelt));
    ck_assert_msg(mark != NULL, "there is no mark called %s", spelt);
    return mark;
}

const char *site_zone_at(asc_vec3 feet) {
    feet.z += asc_body_default().height / 2;
    const asc_zone *zone = asc_map_zone(mall, asc_map_zone_at(mall, feet));
    return zone != NULL ? zone->name : "";
}

asc_vec3 site_ahead(const asc_mark *mark, float metres) {
    return (asc_vec3){mark->position.x + metres * cosf(mark->yaw),
                      mark->position.y + metres * sinf(mark->yaw), mark->position.z};
}

asc_vec3 feet_of(const play_state *state) {
    return (asc_vec3){(float)state->x, (float)state->y, (float)state->z};
}

void site_command(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    script_length += vsnprintf(script + script_length, (size_t)(SCRIPT_BYTES - script_length),
                               format, arguments);
    va_end(arguments);
    ck_assert_int_lt(script_length, SCRIPT_BYTES - 1);
    script[script_length++] = '\n';
    script[script_length] = '\0';
}

const play_log *site_play(void) {
    script_length = 0;
    return play(OPTIONS("--peaceful"), script);
}

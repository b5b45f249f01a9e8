// Prints a program's state as one line of flat JSON, in metres and degrees.
#include "platform/program/report.h"

#include <ascast/actor.h>
#include <ascast/place.h>

#include "base/trig.h"
#include "platform/app/app.h"
#include "platform/program/program.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { STEPS_PER_UNIT = 1000, WHOLE_TURN_DEGREES = 360 };

// Beyond this a number has no decimals worth printing, and its steps would not fit an integer.
#define LARGEST_WITH_DECIMALS 1e15

static void print_text(const char *text) {
    putchar('"');
    for (; text != NULL && *text != '\0'; text++) {
        if (*text == '"' || *text == '\\') {
            printf("\\%c", *text);
        } else if ((unsigned char)*text < ' ') {
            printf("\\u%04x", (unsigned)*text);
        } else {
            putchar(*text);
        }
    }
    putchar('"');
}

// Whole numbers alone go through printf, whose decimal point follows the locale.
static void print_number(double number) {
    if (!isfinite(number)) {
        printf("null");
    } else if (fabs(number) > LARGEST_WITH_DECIMALS) {
        printf("%.0f", number);
    } else {
        const long long steps = llround(fabs(number) * STEPS_PER_UNIT);
        printf("%s%lld", number < 0 && steps > 0 ? "-" : "", steps / STEPS_PER_UNIT);
        if (steps % STEPS_PER_UNIT != 0) {
            printf(".%03lld", steps % STEPS_PER_UNIT);
        }
    }
}

static bool print_name(asc_app *app, const char *name) {
    if (app == NULL || app->report_joint == NULL || name == NULL) {
        return false;
    }
    printf("%s", app->report_joint);
    app->report_joint = ",";
    print_text(name);
    putchar(':');
    return true;
}

void asc_app_report(asc_app *app, const char *name, double number) {
    if (print_name(app, name)) {
        print_number(number);
    }
}

void asc_app_report_text(asc_app *app, const char *name, const char *text) {
    if (print_name(app, name)) {
        print_text(text);
    }
}

void asc_app_print_report(asc_app *app, asc_app_callback report) {
    if (app == NULL || report == NULL || app->report_joint != NULL) {
        return;
    }
    putchar('{');
    app->report_joint = "";
    report(app);
    app->report_joint = NULL;
    printf("}\n");
    (void)fflush(stdout);
}

// Rounding comes first, so that a hair short of a whole turn reads 0.
static double degrees(float radians) {
    const double steps = round((double)(radians / ASC_RADIANS_PER_DEGREE) * STEPS_PER_UNIT);
    return fmod(steps / STEPS_PER_UNIT, WHOLE_TURN_DEGREES);
}

static void report_player(asc_app *app, const asc_script_host *host) {
    const asc_vec3 feet = host->player->body.position;
    const asc_zone *zone = asc_map_zone(host->map, asc_map_zone_at(host->map, host->player->eye));
    asc_app_report(app, "x", (double)feet.x);
    asc_app_report(app, "y", (double)feet.y);
    asc_app_report(app, "z", (double)feet.z);
    asc_app_report(app, "yaw", degrees(app->steering.yaw));
    asc_app_report(app, "pitch", degrees(app->steering.pitch));
    asc_app_report_text(app, "zone", zone != NULL ? zone->name : "");
}

static void report_simulation(asc_app *app, const asc_simulation *world) {
    asc_app_report(app, "health", asc_simulation_read_actor(world, ASC_PLAYER)->health);
    asc_app_report(app, "foes", asc_simulation_foe_count(world, ASC_PLAYER));
    printf(",\"hash\":\"%016" PRIx64 "\"", asc_simulation_hash(world));
}

static void report_program(asc_app *app) {
    const asc_launch *launch = asc_app_launch(app, NULL);
    asc_app_report(app, "tick", (double)app->tick_count);
    if (launch->host.player != NULL) {
        report_player(app, &launch->host);
    }
    if (launch->simulation != NULL) {
        report_simulation(app, launch->simulation);
    }
    if (launch->program.report != NULL) {
        launch->program.report(app);
    }
}

asc_status asc_print_state(void *user, asc_script *script, asc_error *error) {
    (void)script;
    (void)error;
    asc_app_print_report(user, report_program);
    return ASC_OK;
}

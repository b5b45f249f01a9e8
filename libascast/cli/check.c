// ascast check: loads a level or an image, sums it up, and says what a player cannot get to.
#include "speech.h"
#include "subject.h"

#include <float.h>
#include <stdlib.h>

// What the usual spacing misses is sought again at this one, in metres, which finds narrow ways.
#define FINE_SPACING 0.125F

enum { MOST_POINTS = 1 << 24, MOST_FINE_POINTS = 1 << 19, COUNT_BYTES = 64 };

typedef struct reach {
    int32_t zone_count, mark_count;
    bool zones[ASC_LEVEL_MAX_DEFINITIONS], marks[ASC_LEVEL_MAX_DEFINITIONS];
} reach;

static int32_t count_true(const bool *flags, int32_t count) {
    int32_t found = 0;
    for (int32_t index = 0; index < count; index++) {
        found += flags[index];
    }
    return found;
}

static bool is_whole(const reach *found) {
    return count_true(found->zones, found->zone_count) == found->zone_count &&
           count_true(found->marks, found->mark_count) == found->mark_count;
}

// Adds to `found` what one search comes to.
static asc_status search(reach *found, asc_map *map, asc_vec3 from, float spacing, int32_t points,
                         asc_error *error) {
    asc_navigator_options options;
    asc_navigator_options_init(&options, sizeof options);
    options.max_drop = FLT_MAX;
    options.spacing = spacing;
    options.max_nodes = points;
    reach more = {0};
    const asc_status status = asc_map_find_reach(map, &options, from, more.zones, found->zone_count,
                                                 more.marks, found->mark_count, error);
    for (int32_t index = 0; index < ASC_LEVEL_MAX_DEFINITIONS; index++) {
        found->zones[index] |= more.zones[index];
        found->marks[index] |= more.marks[index];
    }
    return status;
}

static void list_unreached(const char *path, const asc_map *map, const reach *found,
                           const char *verdict) {
    const char *start = first_mark(map)->name;
    for (asc_id zone = 0; zone < found->zone_count; zone++) {
        if (!found->zones[zone]) {
            say(stdout, "%s: warning: zone '%s' %s on foot from '%s'", path,
                asc_map_zone(map, zone)->name, verdict, start);
        }
    }
    for (asc_id index = 0; index < found->mark_count; index++) {
        const asc_mark *mark = asc_map_mark(map, index);
        if (!found->marks[index]) {
            say(stdout, "%s: note: mark '%s' at %g,%g@%g %s on foot from '%s'", path, mark->name,
                (double)mark->position.x, (double)mark->position.y, (double)mark->position.z,
                verdict, start);
        }
    }
}

static int check_reach(const call *asked, asc_map *map) {
    const char *path = asked->operands[0];
    const int after_warning = call_has(asked, OPTION_STRICT) ? EXIT_FAILURE : EXIT_SUCCESS;
    const asc_mark *start = first_mark(map);
    reach found = {.zone_count = asc_map_zone_count(map), .mark_count = asc_map_mark_count(map)};
    if (start == NULL) {
        say(stdout,
            "%s: %s: there is no mark to start from, so no walk was tried; add `mark spawn`", path,
            found.zone_count > 0 ? "warning" : "note");
        return found.zone_count > 0 ? after_warning : EXIT_SUCCESS;
    }
    if (asc_map_find_mark(map, "spawn") == ASC_NONE) {
        say(stdout, "%s: note: there is no mark 'spawn', so the walk starts from '%s'", path,
            start->name);
    }
    asc_error error;
    const asc_status status = search(&found, map, start->position, 0, MOST_POINTS, &error);
    if (status != ASC_OK && status != ASC_ERROR_LIMIT) {
        return report(&error);
    }
    if (status == ASC_ERROR_LIMIT) {
        say(stdout, "%s: note: the walk was given up, as %s", path, error.message);
    } else if (!is_whole(&found)) {
        // On a large map this covers only the ground near the start.
        search(&found, map, start->position, FINE_SPACING, MOST_FINE_POINTS, NULL);
    }
    list_unreached(path, map, &found, status == ASC_OK ? "cannot be reached" : "was not reached");
    const int32_t zones = count_true(found.zones, found.zone_count);
    char of_zones[COUNT_BYTES] = "";
    if (found.zone_count > 0) {
        snprintf(of_zones, sizeof of_zones, "%d of %d zone%s and ", zones, found.zone_count,
                 plural(found.zone_count));
    }
    say(stdout, "%s: from '%s' a player can walk to %s%d of %d mark%s", path, start->name, of_zones,
        count_true(found.marks, found.mark_count), found.mark_count, plural(found.mark_count));
    return zones < found.zone_count ? after_warning : EXIT_SUCCESS;
}

static void sum_up_level(const char *path, const asc_map *map) {
    const asc_vec2 extent = asc_map_extent(map);
    const int32_t zones = asc_map_zone_count(map), marks = asc_map_mark_count(map);
    const int32_t doors = asc_map_door_count(map), things = asc_map_thing_count(map);
    say(stdout, "%s: a level of %g by %g m, with %d zone%s, %d mark%s, %d door%s and %d thing%s",
        path, (double)extent.x, (double)extent.y, zones, plural(zones), marks, plural(marks), doors,
        plural(doors), things, plural(things));
}

static void sum_up_image(const char *path, const asc_art *image) {
    const asc_cells *frame = asc_art_read_frame(image, 0);
    const int32_t columns = asc_cells_columns(frame), rows = asc_cells_rows(frame);
    int32_t transparent = 0;
    for (int32_t index = 0; index < columns * rows; index++) {
        transparent += asc_cells_read_data(frame)[index].glyph == 0;
    }
    say(stdout, "%s: an image of %d by %d cells, %d of them transparent", path, columns, rows,
        transparent);
}

static int check(const call *asked) {
    subject loaded;
    asc_error error;
    if (!subject_load(&loaded, asked, NULL, NULL, &error)) {
        return subject_report(&error);
    }
    int exit_status = EXIT_SUCCESS;
    if (loaded.map != NULL) {
        sum_up_level(asked->operands[0], loaded.map);
        exit_status = check_reach(asked, loaded.map);
    } else {
        sum_up_image(asked->operands[0], loaded.image);
    }
    subject_free(&loaded);
    return exit_status;
}

const subcommand check_command = {
    .name = "check",
    .operands = {"FILE"},
    .options = OPTION_STRICT,
    .summary = "validate a level or an image, and find what cannot be reached",
    .help =
        "Validate a level, or a REXPaint or PNG image. An error reads file:line:column: cause.\n"
        "\n"
        "A level is then walked from the mark 'spawn', or else the first mark. The walk opens\n"
        "doors, rides lifts and drops off ledges, but does not jump. A zone that it cannot\n"
        "reach is a warning, and a mark is a note. Neither changes the exit status.\n",
    .run = check,
};

#include "subject.h"

#include "speech.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { TELLING_BYTES = 16 };

// The name decides for a file that is missing or empty. A pipe is not read, as that would use it
// up.
static bool is_image(const char *path) {
    const char *dot = strrchr(path, '.');
    if (dot != NULL && (strcasecmp(dot, ".png") == 0 || strcasecmp(dot, ".xp") == 0)) {
        return true;
    }
    struct stat facts;
    FILE *file = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rb") : NULL;
    if (file == NULL) {
        return false;
    }
    char start[TELLING_BYTES];
    const size_t length = fread(start, 1, sizeof start, file);
    fclose(file);
    return asc_image_recognise(start, length);
}

bool subject_load(subject *loaded, const call *asked, asc_watch_callback watch, void *user,
                  asc_error *error) {
    const char *path = asked->operands[0];
    *loaded = (subject){0};
    if (!is_image(path)) {
        const asc_level_options watched = {sizeof watched, .watch = watch, .user = user};
        loaded->map = asc_level_load(path, &watched, error);
        return loaded->map != NULL;
    }
    if (watch != NULL) {
        watch(user, path);
    }
    asc_image_options options;
    asc_image_options_init(&options, sizeof options);
    options.columns = asked->image_columns;
    loaded->image = asc_image_load(path, &options, error);
    return loaded->image != NULL;
}

// The message starts with its place in the file, which editors look for at the start of a line.
int subject_report(const asc_error *error) {
    if (strncmp(error->message, "cannot ", strlen("cannot ")) == 0) {
        return report(error);
    }
    say(stderr, "%s", error->message);
    return EXIT_FAILURE;
}

void subject_free(subject *loaded) {
    asc_map_destroy(loaded->map);
    asc_art_destroy(loaded->image);
    *loaded = (subject){0};
}

const asc_mark *first_mark(const asc_map *map) {
    const asc_id spawn = asc_map_find_mark(map, "spawn");
    return asc_map_mark(map, spawn != ASC_NONE ? spawn : 0);
}

static bool refuse_mark(const asc_map *map, const char *name, asc_error *error) {
    enum { MOST_LISTED = 8, LISTED_BYTES = 32 };
    const int32_t count = asc_map_mark_count(map);
    char list[MOST_LISTED * (LISTED_BYTES + sizeof ", ")] = "none";
    for (int32_t mark = 0, length = 0; mark < count && mark < MOST_LISTED; mark++) {
        length += snprintf(list + length, sizeof list - (size_t)length, "%s%.*s",
                           mark > 0 ? ", " : "", LISTED_BYTES, asc_map_mark(map, mark)->name);
    }
    return fail(error, ASC_ERROR_ARGUMENT, "the level has no mark '%.80s'; it has %s%s", name, list,
                count > MOST_LISTED ? " and more" : "");
}

bool choose_stance(stance *chosen, const asc_map *map, const call *asked, asc_error *error) {
    const asc_mark *mark = asked->mark != NULL
                               ? asc_map_mark(map, asc_map_find_mark(map, asked->mark))
                               : first_mark(map);
    *chosen = (stance){.feet = asked->at, .pitch = asked->pitch};
    if (asked->mark != NULL && mark == NULL) {
        return refuse_mark(map, asked->mark, error);
    }
    if (!call_has(asked, OPTION_AT)) {
        if (mark != NULL) {
            chosen->feet = mark->position;
            chosen->yaw = mark->yaw;
        } else if (!asc_map_find_viewpoint(map, &chosen->feet, &chosen->yaw)) {
            return fail(error, ASC_ERROR_ARGUMENT,
                        "the level has no marks, and no room for a person to stand");
        }
    }
    if (call_has(asked, OPTION_YAW)) {
        chosen->yaw = asked->yaw;
    }
    return true;
}

bool is_in_solid(const asc_map *map, asc_vec3 point) {
    float floor = 0;
    return !asc_map_floor_below(map, point, &floor);
}

asc_status draw_level(asc_app *app, const asc_map *map, const asc_view *view, asc_error *error) {
    asc_renderer *renderer = asc_app_renderer(app);
    asc_sprite sprite;
    asc_sprite_init(&sprite, sizeof sprite);
    for (asc_id index = 0; index < asc_map_thing_count(map); index++) {
        const asc_thing *thing = asc_map_thing(map, index);
        sprite.sheet = asc_map_find_sheet(map, thing->kind);
        sprite.position = thing->position;
        sprite.yaw = thing->yaw;
        // Later frames of a game's sheet may be of its death. Things past the limit are left out.
        sprite.frame = 0;
        if (sprite.sheet != ASC_NONE) {
            asc_renderer_add_sprite(renderer, &sprite, NULL);
        }
    }
    return asc_renderer_draw(renderer, map, view, asc_app_cells(app, ASC_VIEW_LAYER), error);
}

asc_rect image_area(const asc_cells *cells, const asc_art *image) {
    const asc_cells *frame = asc_art_read_frame(image, 0);
    const int32_t columns = asc_cells_columns(frame), rows = asc_cells_rows(frame);
    return (asc_rect){(asc_cells_columns(cells) - columns) / 2, (asc_cells_rows(cells) - rows) / 2,
                      columns, rows};
}

void draw_image(asc_cells *cells, const asc_art *image) {
    const asc_rect area = image_area(cells, image);
    asc_cells_blit(cells, area.x, area.y, asc_art_read_frame(image, 0), NULL, 1);
}

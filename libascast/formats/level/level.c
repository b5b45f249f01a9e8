// The public calls: they run the loader's passes, build the map and check its marks.
#include <ascast/level.h>

#include "base/error.h"
#include "base/options.h"
#include "builtin_files.h"
#include "formats/level/extent.h"
#include "formats/level/gather.h"
#include "formats/level/storeys.h"
#include "world/map.h"

#include <ascast/body.h>

#include <string.h>

void asc_level_text_init(asc_level_text *level, size_t size) {
    const asc_level_text defaults = {.name = "level"};
    asc_options_fill(level, size, &defaults, sizeof defaults);
}

static bool read_text_options(asc_level_text *given, const asc_level_text *level,
                              asc_error *error) {
    if (!ASC_READ_OPTIONS(asc_level_text, *given, level, error)) {
        return false;
    }
    if (given->name == NULL || given->text == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the level's %s is NULL",
                 given->name == NULL ? "name" : "text");
        return false;
    }
    if (given->length == 0) {
        given->length = strlen(given->text);
    }
    return true;
}

// Runs a text of definitions in a map that exists already.
static asc_status add_text(asc_map *map, const asc_level_text *level, uint32_t holder,
                           asc_error *error) {
    if (map == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the map is NULL");
    }
    asc_error failure = {0};
    asc_level_text given;
    loader load = {.allocator = map->allocator, .error = &failure, .level = &given, .map = map};
    scope top = {0};
    const bool added = read_text_options(&given, level, &failure) &&
                       asc_level_gather(&load, holder) &&
                       asc_level_run(&load, load.statements.items, load.statements.count, &top);
    asc_level_free_loader(&load);
    return added ? ASC_OK : asc_fail(error, failure.status, "%s", failure.message);
}

asc_status asc_map_add_builtin_materials(asc_map *map, asc_error *error) {
    const asc_level_text level = {.size = sizeof level,
                                  .name = builtin_files[0].name,
                                  .text = builtin_files[0].bytes,
                                  .length = builtin_files[0].size};
    return add_text(map, &level, IN_FILE, error);
}

asc_status asc_level_parse_into(asc_map *map, const asc_level_text *level, asc_error *error) {
    return add_text(map, level, IN_ADDITION, error);
}

static bool check_marks(const loader *load) {
    const asc_body person = asc_body_default();
    for (asc_id i = 0; i < load->mark_sources.count; i++) {
        const asc_mark *mark = asc_map_mark(load->map, i);
        if (!asc_body_fits(&person, load->map, mark->position)) {
            return asc_fail_at(load->error, load->mark_sources.items[i],
                               "a body at the mark '%.60s' would be inside a solid", mark->name);
        }
    }
    return true;
}

static bool fill_map(loader *load) {
    if (asc_map_add_builtin_materials(load->map, load->error) != ASC_OK) {
        return false;
    }
    asc_atmosphere_init(&load->atmosphere, sizeof load->atmosphere);
    scope top = {.style = asc_level_default_style(load->map)};
    // Faults of the level as a whole are put at its first word.
    const asc_position opening = load->files.items[0].words.items[0].start;
    return asc_level_run(load, load->statements.items, load->statements.count, &top) &&
           (load->spent[BUDGET_TILES] > 0 ||
            asc_fail_at(load->error, opening, "this level has no room with rows, and no area")) &&
           asc_level_check(load, asc_map_build(load->map, load->error) == ASC_OK, opening) &&
           check_marks(load);
}

static asc_map *load_level(const asc_level_text *level, bool from_disk, asc_watch_callback watch,
                           asc_error *error) {
    loader load = {.allocator = asc_allocator_or_heap(level->allocator),
                   .error = error,
                   .watch = watch,
                   .level = level,
                   .from_disk = from_disk};
    if (!asc_level_gather(&load, IN_FILE) || !asc_level_create_map(&load) || !fill_map(&load)) {
        asc_map_destroy(load.map);
        load.map = NULL;
    }
    asc_level_free_loader(&load);
    return load.map;
}

void asc_level_options_init(asc_level_options *options, size_t size) {
    const asc_level_options defaults = {0};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

asc_map *asc_level_load(const char *path, const asc_level_options *options, asc_error *error) {
    if (path == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the level's path is NULL");
        return NULL;
    }
    asc_level_options chosen = {0};
    if (options != NULL && !ASC_READ_OPTIONS(asc_level_options, chosen, options, error)) {
        return NULL;
    }
    const asc_level_text level = {.name = path, .user = chosen.user, .allocator = chosen.allocator};
    if (chosen.watch != NULL) {
        chosen.watch(chosen.user, path);
    }
    return load_level(&level, true, chosen.watch, error);
}

asc_map *asc_level_parse(const asc_level_text *level, asc_error *error) {
    asc_level_text given;
    return read_text_options(&given, level, error) ? load_level(&given, false, NULL, error) : NULL;
}

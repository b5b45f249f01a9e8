// Serves the level reader from the table of files that the build makes out of data/.
#include "base/mall.h"

#include "game_data.h"

#include <ascast/level.h>

#include <string.h>

// The start of a path under data/, up to and with its last slash.
typedef struct folder {
    const char *path;
    size_t length;
} folder;

static const char *find_file(void *user, const char *path, size_t *length) {
    const folder *within = user;
    for (size_t index = 0; index < sizeof game_data / sizeof *game_data; index++) {
        const char *name = game_data[index].name;
        if (strncmp(name, within->path, within->length) == 0 &&
            strcmp(name + within->length, path) == 0) {
            *length = game_data[index].size;
            return game_data[index].bytes;
        }
    }
    return NULL;
}

// `within` must last as long as the text.
static asc_level_text text_of(const char *path, folder *within) {
    const char *slash = strrchr(path, '/');
    *within = (folder){path, slash != NULL ? (size_t)(slash + 1 - path) : 0};
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.name = path;
    level.text = find_file(within, path + within->length, &level.length);
    level.include = find_file;
    level.user = within;
    return level;
}

asc_map *mall_load(const char *path, asc_error *error) {
    folder within;
    const asc_level_text level = text_of(path, &within);
    return asc_level_parse(&level, error);
}

asc_map *mall_read(const char *name, const char *text, asc_error *error) {
    folder within;
    asc_level_text level = text_of(name, &within);
    level.text = text;
    return asc_level_parse(&level, error);
}

bool mall_add_art(asc_map *map, const char *path, asc_error *error) {
    folder within;
    const asc_level_text level = text_of(path, &within);
    return asc_level_parse_into(map, &level, error) == ASC_OK;
}

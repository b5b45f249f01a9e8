// Serves the level reader from the table of files that the build makes out of data/.
#include "mall.h"

#include "game_data.h"

#include <ascast/level.h>

#include <string.h>

static const char *find_file(void *user, const char *path, size_t *length) {
    (void)user;
    for (size_t index = 0; index < sizeof game_data / sizeof *game_data; index++) {
        if (strcmp(game_data[index].name, path) == 0) {
            *length = game_data[index].size;
            return game_data[index].bytes;
        }
    }
    return NULL;
}

static asc_level_text text_of(const char *path) {
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.name = path;
    level.text = find_file(NULL, path, &level.length);
    level.include = find_file;
    return level;
}

asc_map *mall_load(asc_error *error) {
    const asc_level_text level = text_of("mall.level");
    return asc_level_read(&level, error);
}

bool mall_add_art(asc_map *map, const char *path, asc_error *error) {
    const asc_level_text level = text_of(path);
    return asc_level_read_into(map, &level, error) == ASC_OK;
}

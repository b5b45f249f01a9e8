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

asc_map *mall_load(asc_error *error) {
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.name = "mall.level";
    level.text = find_file(NULL, level.name, &level.length);
    level.include = find_file;
    return asc_level_read(&level, error);
}

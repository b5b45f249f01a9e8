#include "subject.h"

#include "timing.h"
#include "town.h"

#include <stddef.h>
#include <stdlib.h>

typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static void *reallocate_counting(void *user, void *block, size_t size) {
    block_header *old = block != NULL ? (block_header *)block - 1 : NULL;
    size_t *held = user;
    const size_t old_size = old != NULL ? old->size : 0;
    if (size == 0) {
        *held -= old_size;
        free(old);
        return NULL;
    }
    block_header *made = realloc(old, sizeof *made + size);
    if (made == NULL) {
        return NULL;
    }
    *held += size - old_size;
    made->size = size;
    return made + 1;
}

void note_time_since(subject *level, double start) {
    level->times[level->count++] = cpu_milliseconds() - start;
}

bool subject_load(subject *level, asc_error *error) {
    const asc_allocator counting = {reallocate_counting, &level->bytes};
    if (level->side == 0) {
        const asc_level_options options = {sizeof options, .allocator = &counting};
        level->map = asc_level_load(SOURCE_ROOT "/game/data/mall.level", &options, error);
        return level->map != NULL;
    }
    level->text = level->text != NULL ? level->text : town_text(level->side);
    asc_level_text source;
    asc_level_text_init(&source, sizeof source);
    source.text = level->text;
    source.allocator = &counting;
    level->map = asc_level_parse(&source, error);
    return level->map != NULL;
}

asc_vec3 town_centre(const subject *level) {
    const int32_t corner = level->side / 2 / TOWN_PERIOD * TOWN_PERIOD + TOWN_PERIOD / 2;
    return (asc_vec3){(float)corner + 1.5F, (float)corner + 1.5F, 0};
}

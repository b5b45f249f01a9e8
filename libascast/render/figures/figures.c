// Keeps a frame's shadows, signs, sprites and motes, and notes which of them fall in each strip.
#include "render/figures/figures.h"

#include "cells/mirror.h"
#include "world/validate.h"

enum { RADIX_BITS = 8, RADIX = 1 << RADIX_BITS };

// Figures are sorted by the bits of their depth from this one up: to one part in 256.
enum { FIRST_SORTED_BIT = 15 };

figures *asc_figures_create(const asc_allocator *allocator, asc_error *error) {
    figures *all = asc_allocate(allocator, 1, sizeof *all, error);
    if (all != NULL) {
        all->allocator = *allocator;
        for (uint32_t glyph = 0; glyph < MIRRORED_CODES; glyph++) {
            all->mirror_images[glyph] = mirror_image(glyph);
        }
    }
    return all;
}

void asc_figures_destroy(figures *all) {
    if (all != NULL) {
        const asc_allocator allocator = all->allocator;
        void *const blocks[] = {
            all->shadows.items, all->signs.items, all->sprites.items,    all->order.items,
            all->members.items, all->motes.items, all->mote_order.items, all};
        for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
            asc_release(&allocator, blocks[i]);
        }
    }
}

static int32_t words_for(int64_t bits) {
    return (int32_t)(bits / MEMBER_BITS + 1);
}

static int32_t strip_count(const figures *all) {
    return ((all->world->camera.columns - 1) >> all->strip_shift) + 1;
}

// There is room for all to be in view, so that looking around allocates nothing.
static bool reserve(figures *all, int64_t sprites, int64_t motes, asc_error *error) {
    const asc_allocator *from = &all->allocator;
    const int32_t signs = all->world->map->signs.count;
    all->shadows.count = all->signs.count = all->sprites.count = all->motes.count = 0;
    return ASC_RESERVE(from, all->shadows, sprites, error) &&
           ASC_RESERVE(from, all->signs, signs, error) &&
           ASC_RESERVE(from, all->sprites, sprites, error) &&
           ASC_RESERVE(from, all->order, 2 * sprites + 1, error) &&
           ASC_RESERVE(from, all->motes, motes, error) &&
           ASC_RESERVE(from, all->mote_order, 2 * motes, error) &&
           ASC_RESERVE(from, all->members,
                       (int64_t)strip_count(all) * words_for(2 * sprites + signs + motes), error);
}

static void project_sprites(figures *all, const asc_sprite *sprites, int32_t count,
                            bool is_scenery) {
    const bool is_muted = is_scenery && all->world->mute.a > 0;
    for (int32_t i = 0; i < count; i++) {
        billboard *board = &all->sprites.items[all->sprites.count];
        if (!asc_billboard_project(board, all->world, &sprites[i])) {
            continue;
        }
        board->is_muted = is_muted;
        board->glow = powered_glow(all->world->map, board->pictures->given.glow, !is_scenery);
        if (asc_shadow_project(&all->shadows.items[all->shadows.count], all->world, &sprites[i])) {
            all->shadows.count++;
        }
        if (!box_is_empty(board->box)) {
            ranking *rank = &all->order.items[all->sprites.count];
            memcpy(&rank->depth_bits, &board->depth, sizeof rank->depth_bits);
            rank->index = all->sprites.count++;
        }
    }
}

static void project_motes(figures *all, const effects *submitted) {
    all->motes.count = asc_motes_project(all->motes.items, all->world, submitted);
    for (int32_t i = 0; i < all->motes.count; i++) {
        uint32_t bits = 0;
        memcpy(&bits, &all->motes.items[i].place.z, sizeof bits);
        all->mote_order.items[i] = (ranking){~bits, i};
    }
}

// One pass of a radix sort, which unlike qsort() neither allocates nor shuffles equals.
static void sort_by_digit(const ranking *from, ranking *to, int32_t count, int32_t shift) {
    int32_t starts[RADIX + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        starts[(from[i].depth_bits >> shift) % RADIX + 1]++;
    }
    for (int32_t digit = 1; digit < RADIX; digit++) {
        starts[digit] += starts[digit - 1];
    }
    for (int32_t i = 0; i < count; i++) {
        to[starts[(from[i].depth_bits >> shift) % RADIX]++] = from[i];
    }
}

static void sort(ranking *order, int32_t count) {
    if (count > 1) {
        sort_by_digit(order, order + count, count, FIRST_SORTED_BIT);
        sort_by_digit(order + count, order, count, FIRST_SORTED_BIT + RADIX_BITS);
    }
}

static void enrol(const figures *all, int32_t number, cell_box box) {
    const int32_t last = (box.right - 1) >> all->strip_shift;
    for (int32_t strip = box.left >> all->strip_shift; strip <= last; strip++) {
        all->members.items[strip * all->strip_words + number / MEMBER_BITS] |=
            (uint64_t)1 << number % MEMBER_BITS;
    }
}

static void share_among_strips(figures *all) {
    all->strip_words =
        words_for(all->shadows.count + all->signs.count + all->sprites.count + all->motes.count);
    memset(all->members.items, 0, (size_t)strip_count(all) * all->strip_words * sizeof(uint64_t));
    int32_t number = 0;
    for (int32_t i = 0; i < all->shadows.count; i++) {
        enrol(all, number++, all->shadows.items[i].box);
    }
    for (int32_t i = 0; i < all->signs.count; i++) {
        enrol(all, number++, all->signs.items[i].box);
    }
    for (int32_t i = 0; i < all->sprites.count; i++) {
        enrol(all, number++, all->sprites.items[all->order.items[i].index].box);
    }
    for (int32_t i = 0; i < all->motes.count; i++) {
        enrol(all, number++, all->motes.items[all->mote_order.items[i].index].box);
    }
}

asc_status asc_figures_project(figures *all, const scene *world, const asc_sprite *sprites,
                               int32_t count, const effects *submitted, int32_t strip_width,
                               asc_error *error) {
    const asc_map *map = world->map;
    for (int32_t i = 0; i < count; i++) {
        if (!asc_valid_id(sprites[i].sheet, map->sheets.count, "sheet", error)) {
            return INVALID;
        }
    }
    all->world = world;
    all->strip_shift = __builtin_ctz(strip_width);
    if (!reserve(all, (int64_t)map->sprites.count + count, asc_motes_limit(submitted), error)) {
        return ASC_ERROR_MEMORY;
    }
    // From inside a solid, the picture is all fog.
    if (world->eye_region != ASC_NONE) {
        project_sprites(all, map->sprites.items, map->sprites.count, true);
        project_sprites(all, sprites, count, false);
        project_motes(all, submitted);
        for (int32_t i = 0; i < map->signs.count; i++) {
            lettering *text = &all->signs.items[all->signs.count];
            all->signs.count += asc_lettering_project(text, world, &map->signs.items[i]);
        }
        asc_lettering_part(all->signs.items, all->signs.count, world);
    }
    sort(all->order.items, all->sprites.count);
    sort(all->mote_order.items, all->motes.count);
    share_among_strips(all);
    return ASC_OK;
}

void asc_figures_settle(const figures *all, int32_t column) {
    for (int32_t i = 0; i < all->sprites.count; i++) {
        billboard *board = &all->sprites.items[i];
        if (board->box.left < column && column < board->box.right) {
            asc_billboard_prepare(board, all->world);
        }
    }
    for (int32_t i = 0; i < all->signs.count; i++) {
        lettering *text = &all->signs.items[i];
        if (text->box.left < column && column < text->box.right) {
            asc_lettering_prepare(text, all->world);
        }
    }
}

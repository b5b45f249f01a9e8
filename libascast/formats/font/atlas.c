// The glyph atlas. Slots are handed out in order, and the image grows downwards to hold them.
#include "formats/font/atlas.h"

#include "base/error.h"
#include "base/memory.h"
#include "cells/cells.h"
#include "cells/utf8.h"
#include "formats/font/font.h"
#include "formats/raster/layer.h"

#include <string.h>

enum {
    // Glyphs find their slots through pages, so that a few from any script take little memory.
    PAGE_GLYPHS = 512,
    PAGE_COUNT = 0x110000 / PAGE_GLYPHS,
    USUAL_WIDTH = 4096, // Pixels. Only a single slot is ever wider.
    MOST_SLOTS_PER_ROW = 64,
};

struct asc_atlas {
    asc_allocator allocator;
    const asc_font *font;
    asc_atlas_image image;
    ASC_ARRAY(uint8_t) pixels;
    int32_t slot_count;
    int32_t *pages[PAGE_COUNT]; // Each is NULL, or has a slot or 0 for each of its glyphs.
};

asc_atlas *asc_atlas_create(const asc_font *font, const asc_allocator *allocator,
                            asc_error *error) {
    if (font == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the atlas's font is NULL");
        return NULL;
    }
    const asc_allocator memory = asc_allocator_or_heap(allocator);
    asc_atlas *atlas = asc_allocate(&memory, 1, sizeof *atlas, error);
    if (atlas != NULL) {
        atlas->allocator = memory;
        atlas->font = font;
    }
    return atlas;
}

static void forget_glyphs(asc_atlas *atlas) {
    for (int32_t page = 0; page < PAGE_COUNT; page++) {
        asc_release(&atlas->allocator, atlas->pages[page]);
        atlas->pages[page] = NULL;
    }
    atlas->slot_count = 0;
    atlas->pixels.count = 0;
}

void asc_atlas_destroy(asc_atlas *atlas) {
    if (atlas != NULL) {
        const asc_allocator memory = atlas->allocator;
        forget_glyphs(atlas);
        asc_release(&memory, atlas->pixels.items);
        asc_release(&memory, atlas);
    }
}

// Makes sure that the image has blank room for one more slot.
static asc_status make_room(asc_atlas *atlas, asc_error *error) {
    asc_atlas_image *image = &atlas->image;
    image->revision = image->revision % UINT32_MAX + 1;
    if (atlas->slot_count % image->slots_per_row != 0) {
        return ASC_OK;
    }
    const int32_t slot_height = 2 * image->cell_height + 1;
    const int32_t height = (atlas->slot_count / image->slots_per_row + 1) * slot_height;
    if (image->width > ASC_SCREEN_MAX_SIDE || height > ASC_SCREEN_MAX_SIDE) {
        return asc_fail(error, ASC_ERROR_LIMIT,
                        "the layer has too many different glyphs for cells of %d by %d pixels",
                        image->cell_width, image->cell_height);
    }
    const int32_t extra = image->width * slot_height;
    if (!ASC_RESERVE(&atlas->allocator, atlas->pixels, extra + ASC_ATLAS_SLACK_BYTES, error)) {
        return ASC_ERROR_MEMORY;
    }
    memset(atlas->pixels.items + atlas->pixels.count, 0, extra + ASC_ATLAS_SLACK_BYTES);
    atlas->pixels.count += extra;
    image->coverage = atlas->pixels.items;
    image->height = height;
    return ASC_OK;
}

// Leaves only the blank slot, at a new cell size.
static asc_status restart(asc_atlas *atlas, int32_t cell_width, int32_t cell_height,
                          asc_error *error) {
    forget_glyphs(atlas);
    const int32_t slot_width = 2 * cell_width + 1;
    const int32_t fitting = slot_width < USUAL_WIDTH ? USUAL_WIDTH / slot_width : 1;
    atlas->image.cell_width = cell_width;
    atlas->image.cell_height = cell_height;
    atlas->image.slots_per_row = fitting < MOST_SLOTS_PER_ROW ? fitting : MOST_SLOTS_PER_ROW;
    atlas->image.width = atlas->image.slots_per_row * slot_width;
    const asc_status status = make_room(atlas, error);
    atlas->slot_count = status == ASC_OK ? 1 : 0;
    return status;
}

static asc_status draw_slot(asc_atlas *atlas, uint32_t glyph, asc_error *error) {
    const asc_atlas_image *image = &atlas->image;
    asc_status status = ASC_OK;
    for (int32_t size = 0; size < 4 && status == ASC_OK; size++) {
        const int32_t width = image->cell_width + size % 2;
        const int32_t height = image->cell_height + size / 2;
        const asc_bitmap bitmap = {
            .pixels =
                atlas->pixels.items + asc_atlas_offset(image, atlas->slot_count, width, height),
            .width = width,
            .height = height,
            .stride = image->width,
            .least_width = image->cell_width,
            .least_height = image->cell_height,
        };
        if (width > 0 && height > 0) {
            status = asc_font_draw(atlas->font, glyph, &bitmap, &atlas->allocator, error);
        }
    }
    return status;
}

static asc_status add_glyph(asc_atlas *atlas, uint32_t glyph, asc_error *error) {
    int32_t **page = &atlas->pages[glyph / PAGE_GLYPHS];
    if (*page == NULL) {
        *page = asc_allocate(&atlas->allocator, PAGE_GLYPHS, sizeof **page, error);
    }
    if (*page == NULL) {
        return ASC_ERROR_MEMORY;
    }
    asc_status status = make_room(atlas, error);
    if (status == ASC_OK) {
        status = draw_slot(atlas, glyph, error);
    }
    if (status == ASC_OK) {
        (*page)[glyph % PAGE_GLYPHS] = atlas->slot_count++;
    }
    return status;
}

static int32_t find_slot(const asc_atlas *atlas, uint32_t visible_glyph) {
    const int32_t *page = atlas->pages[visible_glyph / PAGE_GLYPHS];
    return page != NULL ? page[visible_glyph % PAGE_GLYPHS] : 0;
}

static asc_status add_glyphs(asc_atlas *atlas, const asc_cells *cells, asc_error *error) {
    asc_status status = ASC_OK;
    for (int32_t index = 0; index < cells->columns * cells->rows && status == ASC_OK; index++) {
        const uint32_t glyph = asc_visible_glyph(cells->data[index].glyph);
        if (glyph != ' ' && find_slot(atlas, glyph) == 0) {
            status = add_glyph(atlas, glyph, error);
        }
    }
    return status;
}

asc_status asc_atlas_prepare(asc_atlas *atlas, const asc_layer *layer, asc_error *error) {
    if (atlas == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the atlas is NULL");
    }
    if (asc_check_layer(layer, error) != ASC_OK) {
        return ASC_ERROR_ARGUMENT;
    }
    const int32_t cell_width = layer->area.width / layer->cells->columns;
    const int32_t cell_height = layer->area.height / layer->cells->rows;
    const bool same_size = atlas->slot_count > 0 && cell_width == atlas->image.cell_width &&
                           cell_height == atlas->image.cell_height;
    if (same_size && add_glyphs(atlas, layer->cells, NULL) == ASC_OK) {
        return ASC_OK;
    }
    asc_status status = restart(atlas, cell_width, cell_height, error);
    if (status == ASC_OK) {
        status = add_glyphs(atlas, layer->cells, error);
    }
    if (status != ASC_OK) {
        forget_glyphs(atlas); // One slot may be half drawn.
    }
    return status;
}

int32_t asc_atlas_slot(const asc_atlas *atlas, uint32_t glyph) {
    return atlas != NULL ? find_slot(atlas, asc_visible_glyph(glyph)) : 0;
}

const asc_atlas_image *asc_atlas_read_image(const asc_atlas *atlas) {
    return atlas != NULL && atlas->slot_count > 0 ? &atlas->image : NULL;
}

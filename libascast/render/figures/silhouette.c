#include "render/figures/silhouette.h"

#include "render/figures/figure.h"
#include "render/figures/pose.h"

// A stroke has no body, so the middle of its patch stands for it.
static bool is_covered(const stencil *art, int32_t frame, int32_t x, int32_t y) {
    const ptrdiff_t line = (ptrdiff_t)frame * art->rows * GRAINS + y;
    if (art->grains[line * art->columns * GRAINS + x].level >= LEVEL_OUTLINE) {
        return true;
    }
    return x % GRAINS != 0 && x % GRAINS != GRAINS - 1 &&
           asc_stencil_patch(art, frame, x / GRAINS, y / GRAINS)->shape == PATCH_LINE;
}

static int32_t grain_under(int32_t place, float start, float grains_per_texel, int32_t grains) {
    return (int32_t)glm_clamp(((float)place + 0.5F - start) * grains_per_texel, 0,
                              (float)grains - 1);
}

static void draw_silhouette(const facet *side, const scene *world, const asc_sprite *sprite,
                            const sheet *pictures) {
    const camera *lens = &side->lens;
    const asc_vec3 foot = camera_place(lens, sprite->position);
    if (foot.z < FIGURE_NEAR_METRES) {
        return;
    }
    const float width = pictures->given.extent.x * sprite->scale * lens->focal_columns / foot.z;
    const float height = pictures->given.extent.y * sprite->scale * lens->focal_rows / foot.z;
    const float left = foot.x - width / 2;
    const float top = foot.y + (pictures->given.anchor - 1) * height;
    const cell_box box = box_between(lens, left, left + width, top, top + height);
    if (box_is_empty(box)) {
        return;
    }
    const stencil *art = pictures->stencils[0];
    const pose shown = asc_pose_of(sprite, pictures, art, world->time, lens->eye);
    const int32_t across = art->columns * GRAINS;
    const int32_t down = art->rows * GRAINS;
    for (int32_t row = box.top; row < box.bottom; row++) {
        const int32_t y = grain_under(row, top, (float)down / height, down);
        float *depths = &side->depths[(ptrdiff_t)row * FACET_COLUMNS];
        for (int32_t column = box.left; column < box.right; column++) {
            if (depths[column] > foot.z) {
                const int32_t x = grain_under(column, left, (float)across / width, across);
                if (is_covered(art, shown.frame, shown.mirrored ? across - 1 - x : x, y)) {
                    depths[column] = foot.z;
                }
            }
        }
    }
}

void asc_silhouettes_draw(const facet *side, const scene *world, const asc_sprite *sprites,
                          int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const sheet *pictures = &world->map->sheets.items[sprites[i].sheet];
        if (pictures->given.shadow > 0) {
            draw_silhouette(side, world, &sprites[i], pictures);
        }
    }
}

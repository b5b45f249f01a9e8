#include "render/figures/billboard_place.h"

#include "render/figures/billboard_light.h"
#include "render/figures/pose.h"

// How far a crisp sprite's height, and its width, may stray to match its art.
#define CRISP_HEIGHT 0.25F
#define CRISP_WIDTH 0.4F

// How many rows a crisp sprite may gain or lose to match its art.
static float slack_of(const stencil *art) {
    return glm_max((float)art->rows * CRISP_HEIGHT, 1);
}

// Smaller art takes over where the sprite's height is nearer to its rows. Crisp art would look
// sparse if it were stretched, so it waits until it can be drawn at its own size.
static const stencil *art_for(const sheet *pictures, float height) {
    const bool crisp = (pictures->given.flags & ASC_SHEET_CRISP) != 0;
    const stencil *art = pictures->stencils[0];
    for (int32_t i = 1; i < SHEET_SIZES && pictures->stencils[i] != NULL; i++) {
        const stencil *next = pictures->stencils[i];
        const bool suits = 2 * height < (float)(art->rows + next->rows) &&
                           (!crisp || height <= (float)next->rows + slack_of(next));
        art = suits ? next : art;
    }
    return art;
}

// `scale` is the size on screen of a metre of the sheet, as a share of the focal length.
static void choose_size(billboard *board, const camera *lens, float scale) {
    const asc_sheet *given = &board->pictures->given;
    board->width = glm_max(whole_nearest(given->extent.x * scale * lens->focal_columns), 1);
    board->height = glm_max(whole_nearest(given->extent.y * scale * lens->focal_rows), 1);
    board->height += board->height < given->min_rows ? 1.0F : 0.0F;
    board->art = art_for(board->pictures, board->height);
    const asc_vec2 art = {(float)board->art->columns, (float)board->art->rows};
    if ((given->flags & ASC_SHEET_CRISP) != 0 && art.y >= given->min_rows &&
        fabsf(board->height - art.y) <= slack_of(board->art) &&
        fabsf(board->width - art.x) <= art.x * CRISP_WIDTH) {
        board->width = art.x;
        board->height = art.y;
    }
}

// The cells on screen within `rows` of the sprite's rectangle.
static cell_box box_around(const billboard *board, const camera *lens, float rows) {
    const float columns = rows * lens->focal_columns / lens->focal_rows;
    return box_between(lens, board->left - columns, board->left + board->width + columns,
                       board->top - rows, board->top + board->height + rows);
}

bool asc_billboard_project(billboard *board, const scene *world, const asc_sprite *sprite) {
    const camera *lens = &world->camera;
    const asc_vec2 seen = in_view(lens, vec3_plan(sprite->position));
    if (seen.y < FIGURE_NEAR_METRES || seen.y >= world->far) {
        return false;
    }
    const sheet *pictures = &world->map->sheets.items[sprite->sheet];
    const asc_vec2 extent = pictures->given.extent;
    const float nearness = 1 / seen.y;
    const float scale =
        glm_max(sprite->scale * nearness, pictures->given.min_rows / (extent.y * lens->focal_rows));
    const float middle = lens->centre + seen.x * nearness * lens->focal_columns;
    const float foot =
        lens->horizon - (sprite->position.z - lens->eye.z) * nearness * lens->focal_rows;
    board->pictures = pictures;
    choose_size(board, lens, scale);
    board->left = whole_nearest(middle - board->width / 2);
    board->top = whole_nearest(foot + pictures->given.anchor * board->height) - board->height;
    board->body = box_around(board, lens, 0);
    board->box =
        sprite->halo.a > 0 ? box_around(board, lens, halo_rows(sprite, lens)) : board->body;
    board->depth = seen.y;
    board->sprite = sprite;
    board->prepared = false;
    return true;
}

void asc_billboard_prepare(billboard *board, const scene *world) {
    if (board->prepared) {
        return;
    }
    const pose shown =
        asc_pose_of(board->sprite, board->pictures, board->art, world->time, world->camera.eye);
    board->frame = shown.frame;
    board->mirrored = shown.mirrored;
    asc_billboard_light(board, world);
    board->prepared = true;
}

#include "render/figures/pose.h"

#include "base/trig.h"
#include "base/vector.h"

static int32_t facing_of(const asc_sprite *sprite, int32_t facings, asc_vec3 eye) {
    if (facings == 1) {
        return 0;
    }
    const asc_vec2 towards =
        asc_turn_back(vec3_plan(vec3_subtract(eye, sprite->position)), asc_direction(sprite->yaw));
    const float turns = atan2f(towards.y, towards.x) / (2 * ASC_PI) + 1;
    return (int32_t)(turns * (float)facings + 0.5F) % facings;
}

pose asc_pose_of(const asc_sprite *sprite, const sheet *pictures, const stencil *art, double time,
                 asc_vec3 eye) {
    const asc_sheet *given = &pictures->given;
    const int32_t frames = pictures->frames;
    int32_t frame = 0;
    if (frames > 1) {
        const int64_t played = (int64_t)(time * (double)given->frame_rate);
        frame = (int32_t)((sprite->frame != ASC_NONE ? sprite->frame : played) % frames);
    }
    const int32_t facing = facing_of(sprite, given->facings, eye);
    const bool mirrored = (given->flags & ASC_SHEET_MIRRORED) != 0 && 2 * facing > given->facings;
    frame += frames * (mirrored ? given->facings - facing : facing);
    return (pose){art->frames > 1 ? frame : 0, mirrored};
}

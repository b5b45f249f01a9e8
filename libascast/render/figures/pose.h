// Which of its pictures a sprite shows to an eye, or to a light.
#ifndef ASC_RENDER_POSE_H
#define ASC_RENDER_POSE_H

#include "world/looks/stencil.h"
#include "world/map.h"

typedef struct pose {
    int32_t frame; // of the stencil
    bool mirrored;
} pose;

pose asc_pose_of(const asc_sprite *sprite, const sheet *pictures, const stencil *art, double time,
                 asc_vec3 eye);

#endif

// The weapon in the player's hands, on a layer of its own, with its muzzle light and tracer.
#ifndef MALL_VIEW_HANDS_H
#define MALL_VIEW_HANDS_H

#include "rules/run.h"
#include "settings/settings.h"

#include <ascast/app.h>

typedef struct hands {
    asc_hand *hand;
    asc_id layer;
    int32_t fired; // the weapon that made the last shot, or ASC_NONE
    int32_t fired_tick;
    asc_vec3 target; // where that shot ended, if it is hitscan
} hands;

// Adds the layer.
bool hands_start(hands *held, asc_app *app, asc_error *error);

// Adds the art of data/hands/ to a map. Call hands_end() before the next, even if it fails.
bool hands_enter(hands *held, asc_map *map, asc_error *error);
void hands_end(hands *held);

void hands_reset(hands *held, const run *played);
void hands_tick(hands *held, const run *played);

// Lays the weapon over its layer, and submits its light and tracer to the app's renderer.
bool hands_draw(const hands *held, asc_app *app, const run *played, const settings *chosen,
                const asc_view *camera, asc_error *error);

#endif

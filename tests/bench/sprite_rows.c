// Times a crowd of sprites, as what it adds to the reference scene's full frame.
#include "reference.h"
#include "row.h"
#include "sprites.h"
#include "tour.h"

#define NAME "1000 sprites 300x84"

static void aim_and_place(const tour *route, int32_t frame, asc_view *view) {
    reference_view(frame, view);
    place_shoppers(route->map, view, route->state);
}

static bool add_crowd(const tour *route, const asc_view *view, asc_renderer *renderer,
                      asc_error *error) {
    (void)view;
    const asc_sprite *crowd = route->state;
    for (int32_t i = 0; i < SPRITES_IN_VIEW; i++) {
        if (asc_renderer_add_sprite(renderer, &crowd[i], error) != ASC_OK) {
            return false;
        }
    }
    return true;
}

bool sprite_rows(asc_error *error) {
    if (!row_is_wanted(NAME)) {
        return true;
    }
    static asc_sprite crowd[SPRITES_IN_VIEW];
    asc_map *map = reference_map(error);
    const tour route = {.name = NAME,
                        .map = map,
                        .columns = 300,
                        .rows = 84,
                        .features = ASC_DRAW_LIGHT | ASC_DRAW_EDGES,
                        .frames = REFERENCE_FRAMES,
                        .passes = 5,
                        .aim = aim_and_place,
                        .submit = add_crowd,
                        .state = crowd,
                        .is_added_cost = true};
    const bool is_well = map != NULL && add_shopper_sheet(map, error) && tour_time(&route, error);
    asc_map_destroy(map);
    return is_well;
}

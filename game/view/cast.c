#include "view/cast.h"

#include "mall.h"
#include "rules/failure.h"

#include <stdlib.h>

struct cast {
    asc_id sheet;
};

bool cast_load(asc_map *map, asc_error *error) {
    return mall_add_art(map, "cast/cast.level", error);
}

cast *cast_create(const asc_map *map, asc_error *error) {
    cast *players = calloc(1, sizeof *players);
    if (players == NULL) {
        fail(error, ASC_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    players->sheet = asc_map_find_sheet(map, "block");
    return players;
}

void cast_destroy(cast *players) {
    free(players);
}

bool cast_submit(const cast *players, const run *played, asc_renderer *renderer,
                 const asc_view *camera, float blend, float flash, asc_error *error) {
    (void)camera;
    (void)flash;
    for (asc_id id = asc_simulation_next_actor(played->simulation, ASC_PLAYER); id != ASC_NONE;
         id = asc_simulation_next_actor(played->simulation, id)) {
        const asc_actor *actor = asc_simulation_read_actor(played->simulation, id);
        asc_sprite sprite;
        asc_sprite_init(&sprite, sizeof sprite);
        sprite.sheet = players->sheet;
        sprite.position = asc_actor_position(actor, blend);
        sprite.scale = kinds[actor->kind].height;
        if (asc_renderer_add_sprite(renderer, &sprite, error) != ASC_OK) {
            return false;
        }
    }
    return true;
}

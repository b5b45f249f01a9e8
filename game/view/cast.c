// Turns each actor into a sprite: a pose from poses.c, dressed by costumes.c.
#include "view/cast.h"

#include "base/failure.h"
#include "base/mall.h"
#include "view/costumes.h"
#include "view/poses.h"

#include <math.h>
#include <stdlib.h>

// Spreads the actors' animations, so that a crowd does not move in step.
enum { TICKS_APART = 23 };

#define STILL_METRES_A_SECOND 0.25F
// A projectile nearer than this to the eye would blot out the view.
#define NEAREST_PROJECTILE_METRES 0.8F
// A sprite that belongs to an actor stands this far in front of it or behind it.
#define ASIDE_METRES 0.1F
// A beam is this many times the size of its machine, or of an angle if that is more.
#define BEAM_SPANS 1.5F
#define LEAST_BEAM_RADIANS 0.08F
#define HEADROOM_METRES 0.2F
#define FARTHEST_THOUGHT_METRES 10.0F

struct cast {
    asc_id sheets[KIND_COUNT][MAX_POSES];
    asc_id beam, thought;
};

bool cast_load(asc_map *map, asc_error *error) {
    return mall_add_art(map, "cast/cast.level", error);
}

static bool find_sheet(const asc_map *map, const char *name, asc_id *sheet, asc_error *error) {
    *sheet = asc_map_find_sheet(map, name);
    return *sheet != ASC_NONE ||
           fail(error, ASC_ERROR_STATE, "the map has no sheet '%s' for the cast", name);
}

cast *cast_create(const asc_map *map, asc_error *error) {
    cast *players = allocate(sizeof *players, error);
    if (players == NULL) {
        return NULL;
    }
    bool found = find_sheet(map, "beam", &players->beam, error) &&
                 find_sheet(map, "thought", &players->thought, error);
    for (int32_t kind = 0; kind < KIND_COUNT; kind++) {
        for (int32_t i = 0; found && i < MAX_POSES && poses[kind][i].moods != 0; i++) {
            found = find_sheet(map, poses[kind][i].sheet, &players->sheets[kind][i], error);
        }
    }
    if (!found) {
        cast_destroy(players);
        return NULL;
    }
    return players;
}

void cast_destroy(cast *players) {
    free(players);
}

static int32_t variant_of(const showing *shown) {
    const uint32_t variant = (uint32_t)shown->thoughts->variant;
    switch (shown->actor->kind) {
    case KIND_SHOPPER:
        return (int32_t)(variant % SHOPPER_VARIANTS);
    case KIND_SWITCH:
        return variant != CARD_NONE;
    default:
        return (int32_t)variant;
    }
}

// False for a kind that has no pose: the player.
static bool strike_pose(const cast *players, showing *shown) {
    const int32_t kind = shown->actor->kind;
    const int32_t variant = variant_of(shown);
    for (int32_t i = 0; i < MAX_POSES; i++) {
        const pose *row = &poses[kind][i];
        if ((row->moods >> shown->thoughts->mood & 1U) != 0 &&
            (row->variant == ANY_VARIANT || row->variant == variant)) {
            const asc_vec3 velocity = shown->actor->body.velocity;
            const bool plays =
                !row->is_stride || hypotf(velocity.x, velocity.y) > STILL_METRES_A_SECOND;
            shown->sprite.sheet = players->sheets[kind][i];
            shown->sprite.frame =
                row->first + (plays ? (int32_t)shown->ticks / row->frame_ticks % row->count : 0);
            return true;
        }
    }
    return false;
}

// The beam that brings a machine, or the thought above a browsing shopper. False for neither.
static bool make_companion(const cast *players, const showing *shown, asc_vec3 feet, asc_vec3 eye,
                           asc_sprite *companion) {
    const bool is_arriving = shown->thoughts->mood == MOOD_ARRIVING &&
                             kinds[shown->actor->kind].family == FAMILY_MACHINE;
    const bool is_musing =
        shown->thoughts->mood == MOOD_BROWSING && shown->distance < FARTHEST_THOUGHT_METRES;
    if (!is_arriving && !is_musing) {
        return false;
    }
    asc_sprite_init(companion, sizeof *companion);
    companion->position = asc_vec3_along(feet, asc_vec3_towards(feet, eye),
                                         is_arriving ? -ASIDE_METRES : ASIDE_METRES);
    if (is_arriving) {
        companion->sheet = players->beam;
        const float height = shown->actor->body.height;
        companion->scale = BEAM_SPANS * fmaxf(fmaxf(height, 2 * shown->actor->girth),
                                              LEAST_BEAM_RADIANS * shown->distance);
        companion->position.z -=
            shown->actor->kind == KIND_DRONE ? (companion->scale - height) / 2 : 0;
        companion->dye = shown->sprite.dye;
    } else {
        companion->sheet = players->thought;
        companion->position.z += shown->actor->body.height + HEADROOM_METRES;
    }
    return true;
}

static float progress_of(const mind *thoughts, float blend) {
    return thoughts->mood_length > 0
               ? fminf(((float)thoughts->mood_ticks + blend) / (float)thoughts->mood_length, 1)
               : 0;
}

// A halo reaches past its sprite, and so round a corner. Only a machine in sight keeps one.
static void hide_halo(showing *shown, const asc_map *map, const asc_view *camera, asc_vec3 feet) {
    const asc_vec3 up = {0, 0, 1};
    const float height = shown->actor->body.height;
    const bool is_seen =
        asc_vec3_dot(asc_vec3_subtract(feet, camera->eye), asc_aim(camera->yaw, 0)) > 0 &&
        (asc_map_line_is_clear(map, camera->eye, asc_vec3_along(feet, up, height / 2),
                               ASC_BLOCKS_SIGHT) ||
         asc_map_line_is_clear(map, camera->eye, asc_vec3_along(feet, up, height),
                               ASC_BLOCKS_SIGHT));
    // With none at all, the halos of others would hide it.
    shown->sprite.halo.a = is_seen ? shown->sprite.halo.a : 1;
}

bool cast_submit(const cast *players, const run *played, asc_renderer *renderer,
                 const asc_view *camera, float blend, float flash, asc_error *error) {
    const asc_simulation *simulation = played->simulation;
    for (asc_id id = asc_simulation_next_actor(simulation, ASC_NONE); id != ASC_NONE;
         id = asc_simulation_next_actor(simulation, id)) {
        showing shown = {.actor = asc_simulation_read_actor(simulation, id),
                         .thoughts = run_mind(played, id)};
        const family tribe = kinds[shown.actor->kind].family;
        const asc_vec3 feet = asc_actor_position(shown.actor, blend);
        shown.ticks = (float)(played->state.tick + (id & UINT8_MAX) * TICKS_APART) + blend;
        shown.distance = asc_vec3_distance(feet, camera->eye);
        shown.progress = progress_of(shown.thoughts, blend);
        asc_sprite_init(&shown.sprite, sizeof shown.sprite);
        shown.sprite.position = feet;
        shown.sprite.yaw = shown.actor->yaw;
        if (!strike_pose(players, &shown) ||
            (tribe == FAMILY_PROJECTILE && shown.distance < NEAREST_PROJECTILE_METRES)) {
            continue;
        }
        dress(&shown);
        if (tribe == FAMILY_MACHINE) {
            hide_halo(&shown, played->map, camera, feet);
        }
        show_hurt(&shown, (float)(played->state.tick - shown.thoughts->hurt_tick) + blend, flash);
        asc_sprite companion;
        if (asc_renderer_add_sprite(renderer, &shown.sprite, error) != ASC_OK ||
            (make_companion(players, &shown, feet, camera->eye, &companion) &&
             asc_renderer_add_sprite(renderer, &companion, error) != ASC_OK)) {
            return false;
        }
    }
    return true;
}

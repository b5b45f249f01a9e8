// Machines are hot red in a black halo, and glow towards white as they wind up. Nothing friendly
// does.
#include "view/costumes.h"

#include "look/palette.h"

#include <ascast/vector.h>

#include <math.h>

enum { HURT_TICKS = 6 };

// A machine never looks shorter than this, however fine the grid.
#define LEAST_HEIGHT_RADIANS 0.052F
#define FULL_HALO_METRES 15.0F
#define DOUBLED_SHOT_METRES 30.0F
#define SLIM_HALO_REACH 0.02F

// What a machine's red turns to, and its halo.
typedef struct glare {
    asc_colour dye, halo;
    float halo_reach;
} glare;

static const glare resting = {{255, 32, 16, 255}, {0, 0, 0, 245}, 0.025F};
static const glare hunting = {{255, 64, 24, 255}, {24, 0, 0, 245}, 0.025F};
static const glare heating = {{255, 110, 20, 255}, {30, 0, 0, 255}, 0.025F};
static const glare white_hot = {{255, 225, 70, 255}, {72, 4, 0, 255}, 0.03F};
static const glare dazed = {{110, 170, 255, 255}, {0, 0, 0, 200}, 0.03F};

static const asc_colour clothes[] = {
    {64, 176, 224, 255},  {250, 210, 70, 255}, {110, 210, 120, 255}, {200, 150, 250, 255},
    {255, 160, 200, 255}, {70, 215, 200, 255}, {240, 240, 232, 255}};
static const asc_colour dusk = {16, 24, 56, 200};

// From -1 to 1 and back, once in that many seconds.
static float sway(const showing *shown, float seconds) {
    return sinf(shown->ticks * (asc_radians(360) / ASC_TICKS_PER_SECOND) / seconds);
}

static void shine(asc_sprite *sprite, const glare *from, const glare *to, float share) {
    sprite->dye = asc_colour_mix(from->dye, to->dye, share);
    sprite->halo = asc_colour_mix(from->halo, to->halo, share);
    sprite->halo_reach = from->halo_reach + (to->halo_reach - from->halo_reach) * share;
}

static void shine_for_mood(showing *shown) {
    const float swelling = 0.25F;
    const float seed_scale = 0.5F;
    const float pulse_seconds = 0.7F;
    asc_sprite *sprite = &shown->sprite;
    switch (shown->thoughts->mood) {
    case MOOD_IDLE:
        shine(sprite, &resting, &resting, 0);
        break;
    case MOOD_ARRIVING:
        shine(sprite, &heating, &hunting, shown->progress);
        sprite->scale = seed_scale + (1 - seed_scale) * shown->progress;
        sprite->tint = asc_colour_fade(resting.dye, 1 - shown->progress);
        break;
    case MOOD_WINDING_UP:
        shine(sprite, &heating, &white_hot, shown->progress);
        sprite->scale = 1 + swelling * shown->progress / fmaxf(shown->actor->body.height, 1);
        break;
    case MOOD_ATTACKING:
        shine(sprite, &heating, &hunting, shown->progress);
        break;
    case MOOD_STUNNED:
        shine(sprite, &dazed, &dazed, 0);
        break;
    default:
        shine(sprite, &resting, &hunting, (1 + sway(shown, pulse_seconds)) / 2);
    }
}

static void dress_machine(showing *shown) {
    const float hover_metres = 0.05F;
    const float hover_seconds = 1.7F;
    asc_sprite *sprite = &shown->sprite;
    shine_for_mood(shown);
    sprite->scale *= fmaxf(LEAST_HEIGHT_RADIANS * shown->distance / shown->actor->body.height, 1);
    // Close by, a machine is plain to see, and a wide halo would only blur its shape.
    sprite->halo_reach *= fminf(shown->distance / FULL_HALO_METRES, 1);
    // These two sheets are anchored at their middles.
    if (shown->actor->kind == KIND_DRONE || shown->actor->kind == KIND_BOSS) {
        sprite->position.z +=
            shown->actor->body.height / 2 + hover_metres * sway(shown, hover_seconds);
    }
}

// The number of outfits shares no factor with the number of people, so all pairs occur.
static void dress_shopper(showing *shown) {
    const uint32_t outfit = (uint32_t)shown->thoughts->variant % (sizeof clothes / sizeof *clothes);
    shown->sprite.dye = clothes[outfit];
    shown->sprite.halo = asc_colour_fade(dusk, 0.5F);
    shown->sprite.halo_reach = 0;
}

// Head-on, a shot is seen against the machine that fired it, so its glow is of another colour.
static void dress_projectile(showing *shown) {
    const asc_colour glow = {255, 30, 150, 225};
    const asc_vec3 velocity = shown->actor->body.velocity;
    shown->sprite.position.z += shown->actor->body.height / 2;
    shown->sprite.yaw = asc_yaw_of(velocity);
    shown->sprite.halo = shown->actor->kind == KIND_CAN ? asc_colour_fade(dusk, 0.5F) : glow;
    shown->sprite.halo_reach = 0;
    // It still grows all the way in, which is how its distance is judged.
    shown->sprite.scale = 1 + shown->distance / DOUBLED_SHOT_METRES;
}

static asc_colour card_colour(const showing *shown) {
    const int32_t variant = shown->thoughts->variant;
    return variant > CARD_NONE && variant < CARD_COUNT ? cards[variant].colour : (asc_colour){0};
}

// A pickup swells a little with distance, so that it can be told from the others on any grid.
static void dress_pickup(showing *shown) {
    const float lift_metres = 0.16F;
    const float bob_metres = 0.07F;
    const float true_size_metres = 8;
    const float largest_scale = 1.3F;
    const asc_colour gleam = {30, 70, 130, 220};
    const float rise = sway(shown, 2);
    shown->sprite.position.z += lift_metres + bob_metres * rise;
    shown->sprite.scale = asc_clamp(shown->distance / true_size_metres, 1, largest_scale);
    shown->sprite.dye = card_colour(shown);
    shown->sprite.halo = asc_colour_mix(dusk, gleam, (1 + rise) / 2);
    shown->sprite.halo_reach = SLIM_HALO_REACH;
}

static void dress_device(showing *shown) {
    shown->sprite.dye = card_colour(shown);
    shown->sprite.halo = asc_colour_fade(dusk, shown->thoughts->mood == MOOD_SPENT ? 0 : 1);
    shown->sprite.halo_reach = SLIM_HALO_REACH;
}

void dress(showing *shown) {
    static void (*const dressers[])(showing * shown) = {
        [FAMILY_MACHINE] = dress_machine,       [FAMILY_SHOPPER] = dress_shopper,
        [FAMILY_PROJECTILE] = dress_projectile, [FAMILY_PICKUP] = dress_pickup,
        [FAMILY_DEVICE] = dress_device,
    };
    const family sort = kinds[shown->actor->kind].family;
    if (sort != FAMILY_SCENERY) {
        dressers[sort](shown);
    }
}

void show_hurt(showing *shown, float ticks_since, float flash) {
    const float jolt_metres = 0.09F;
    const float whitest = 0.65F;
    if (shown->thoughts->hurt_tick == 0 || ticks_since >= HURT_TICKS) {
        return;
    }
    const float strength = fminf(1 - ticks_since / HURT_TICKS, 1);
    shown->sprite.position.z += jolt_metres * strength;
    shown->sprite.dye = asc_colour_mix(shown->sprite.dye, white, whitest * strength);
    if (flash > 0) {
        shown->sprite.tint = asc_colour_fade(white, whitest * strength * fminf(flash, 1));
    }
}

#include "view/night/figure.h"

#include "rules/actors/agent.h"

#include <math.h>

// The frames of the art.
enum { COAT_DRIFTING, COAT_REACHING = 2, COAT_TORN, COAT_SHREDS };
enum { MASK_STARING, MASK_LEFT, MASK_RIGHT, MASK_GAPING };

// As their sheets have them.
#define COAT_METRES 2.2F
#define MASK_METRES 0.7F
#define LEAST_COAT_ROWS 4.0F
#define TINY_MASK_ROWS 2.5F
#define SMALL_MASK_ROWS 4.0F
#define NEAR_MASK_ROWS 14.0F
#define LEAST_STOOP 0.7F // of its height, under a low ceiling

#define DRIFT_FRAMES_A_SECOND 2.5
#define REACHES_WITHIN 4.0F
#define SURE_AWARENESS 0.85F // below this it looks about
#define GLANCES_A_SECOND 0.9
#define LEAN_METRES 0.16F
#define PEERS_FROM 4.0F
#define PEERS_AT 2.2F
#define PEERING_AHEAD 0.35F

#define AURA_METRES 0.25F
#define MOST_AURA 0.1F // of the picture's height

#define GLOW_COLOUR 0xFF1810
#define GLOW_INTENSITY 0.55F
#define GLOW_RADIUS 5.5F
#define GLOW_BEHIND 0.7F

// Where its mask stops, in front of the player whom it has caught.
#define LUNGE_FROM 1.0F
#define LUNGE_TO 0.55F

#define LOOM_OPACITY 0.6F
enum { LOOM_PARTS = 5 }; // of the width, of which it takes one

static const asc_colour loom = {150, 8, 8, 255};
static const asc_colour lost_ink = {120, 124, 156, 255}, sure_ink = {255, 96, 80, 255};
static const asc_colour sure_eyes = {255, 40, 24, 255}, lost_eyes = {24, 24, 40, 255};
static const asc_colour lost_aura = {44, 48, 76, 190}, sure_aura = {96, 8, 12, 215};

static float sureness(const presence *it) {
    return rising(it->awareness, 0.45F, 1);
}

static float rows_a_metre(const moment *now, const asc_view *camera, asc_vec3 point) {
    const float depth =
        asc_vec3_dot(asc_vec3_subtract(point, camera->eye), asc_aim(camera->yaw, 0));
    const float across = 2 * tanf(camera->field_of_view / 2) * fmaxf(depth, LUNGE_TO);
    return (float)asc_cells_columns(now->grid) * camera->cell_aspect / across;
}

// It stoops under a ceiling, and far off it keeps enough rows to be a figure.
static float scale_at(const moment *now, const asc_view *camera, asc_vec3 feet) {
    asc_ray up;
    asc_ray_init(&up, sizeof up);
    up.from = asc_vec3_add(feet, (asc_vec3){0, 0, 1});
    up.direction = (asc_vec3){0, 0, 1};
    up.range = COAT_METRES + MASK_METRES - 1;
    asc_hit hit = {.distance = up.range};
    (void)asc_map_trace(now->played->map, &up, &hit, NULL);
    const float stoop = fmaxf((hit.distance + 1) / (up.range + 1), LEAST_STOOP);
    return fmaxf(stoop, LEAST_COAT_ROWS / (COAT_METRES * rows_a_metre(now, camera, feet)));
}

static int32_t coat_frame(const moment *now, bool is_reaching) {
    const float substance = now->played->night.presence.substance;
    if (substance < 0.8F) {
        return substance < 0.5F ? COAT_SHREDS : COAT_TORN;
    }
    return is_reaching ? COAT_REACHING : (int32_t)fmod(now->seconds * DRIFT_FRAMES_A_SECOND, 2);
}

static int32_t mask_frame(const moment *now, bool is_reaching) {
    if (now->played->night.presence.awareness < SURE_AWARENESS) {
        return fmod(now->seconds * GLANCES_A_SECOND, 2) < 1 ? MASK_LEFT : MASK_RIGHT;
    }
    return is_reaching ? MASK_GAPING : MASK_STARING;
}

static bool submit_glow(const moment *now, asc_vec3 chest, asc_vec3 away, asc_error *error) {
    const presence *it = &now->played->night.presence;
    asc_light glow;
    asc_light_init(&glow, sizeof glow);
    glow.position = asc_vec3_along(chest, away, GLOW_BEHIND);
    glow.colour = asc_colour_mix(lost_ink, asc_rgb(GLOW_COLOUR), sureness(it));
    glow.intensity = GLOW_INTENSITY * it->substance * (0.5F + 0.25F * (it->threat + sureness(it)));
    glow.radius = GLOW_RADIUS;
    return asc_renderer_add_light(now->renderer, &glow, error) == ASC_OK;
}

static asc_vec3 feet_of(const moment *now, const asc_view *camera) {
    const presence *it = &now->played->night.presence;
    if (!is_ending_in(now, DOOM_CAUGHT)) {
        return asc_vec3_mix(it->last_position, it->body.position, now->blend);
    }
    const float lunge = rising(now->ending, 0, 0.3F);
    asc_vec3 feet = asc_vec3_along(camera->eye, asc_aim(camera->yaw, 0),
                                   LUNGE_FROM + (LUNGE_TO - LUNGE_FROM) * lunge);
    feet.z -= COAT_METRES + MASK_METRES / 2;
    return feet;
}

static asc_sprite mask_over(const moment *now, const asc_view *camera, asc_sprite coat,
                            bool is_reaching) {
    const presence *it = &now->played->night.presence;
    const bool has_caught = is_ending_in(now, DOOM_CAUGHT);
    const asc_vec3 feet = coat.position, up = {0, 0, 1};
    const asc_vec3 offset = level_offset(camera->eye, feet);
    const asc_vec3 away = asc_vec3_towards((asc_vec3){0}, offset);
    asc_sprite mask = coat;
    mask.frame = has_caught ? MASK_GAPING : mask_frame(now, is_reaching);
    const float lean = (float)((mask.frame == MASK_LEFT) - (mask.frame == MASK_RIGHT));
    mask.position = asc_vec3_along(asc_vec3_along(feet, up, COAT_METRES * coat.scale),
                                   (asc_vec3){-away.y, away.x, 0}, lean * LEAN_METRES);
    // Between its two smallest drawings it would lose its eyes, so it keeps the larger's size.
    const float rows = MASK_METRES * mask.scale * rows_a_metre(now, camera, feet);
    mask.scale *= rows > TINY_MASK_ROWS ? fmaxf(SMALL_MASK_ROWS / rows, 1) : 1;
    mask.sheet = asc_map_find_sheet(now->played->map, rows > NEAR_MASK_ROWS ? "mask-near" : "mask");
    // Close to, it leaves its hanger and comes down to look.
    const asc_vec3 peering = asc_vec3_along(
        (asc_vec3){feet.x, feet.y, camera->eye.z - MASK_METRES / 4}, away, -PEERING_AHEAD);
    const float interest = has_caught ? 0 : rising(asc_vec3_length(offset), PEERS_FROM, PEERS_AT);
    mask.position = asc_vec3_mix(mask.position, peering, interest);
    mask.dye = asc_colour_mix(lost_eyes, sure_eyes, sureness(it));
    return mask;
}

bool figure_submit(const moment *now, const asc_view *camera, asc_error *error) {
    const presence *it = &now->played->night.presence;
    const bool has_caught = is_ending_in(now, DOOM_CAUGHT);
    if (it->substance <= 0) {
        return true;
    }
    const asc_vec3 feet = feet_of(now, camera), up = {0, 0, 1};
    const asc_vec3 offset = level_offset(camera->eye, feet);
    const asc_vec3 away = asc_vec3_towards((asc_vec3){0}, offset);
    const bool is_reaching =
        it->awareness >= SURE_AWARENESS && asc_vec3_length(offset) < REACHES_WITHIN;
    const asc_colour shade = asc_colour_fade(asc_rgb(0), 1 - rising(it->substance, 0, 0.7F));

    asc_sprite coat;
    asc_sprite_init(&coat, sizeof coat);
    coat.sheet = asc_map_find_sheet(now->played->map, "presence");
    coat.position = feet;
    coat.scale = has_caught ? 1 : scale_at(now, camera, feet);
    coat.frame = coat_frame(now, is_reaching);
    coat.tint = shade;
    coat.dye = asc_colour_mix(lost_ink, sure_ink, sureness(it) * it->threat);
    const asc_vec3 chest = asc_vec3_along(feet, up, COAT_METRES * coat.scale * 0.6F);
    if (asc_map_line_is_clear(now->played->map, camera->eye, chest, ASC_BLOCKS_SIGHT)) {
        coat.halo =
            asc_colour_fade(asc_colour_mix(lost_aura, sure_aura, sureness(it)), it->substance);
        coat.halo_reach = fminf(AURA_METRES / asc_vec3_distance(chest, camera->eye), MOST_AURA);
    }

    const asc_sprite mask = mask_over(now, camera, coat, is_reaching);
    return asc_renderer_add_sprite(now->renderer, &coat, error) == ASC_OK &&
           asc_renderer_add_sprite(now->renderer, &mask, error) == ASC_OK &&
           submit_glow(now, chest, away, error);
}

void figure_loom(const moment *now, const asc_view *camera, asc_cells *front) {
    const presence *it = &now->played->night.presence;
    const float turn =
        asc_turn_between(camera->yaw, asc_yaw_of(level_offset(camera->eye, it->body.position)));
    const float edge = camera->field_of_view / 2;
    const float strength = LOOM_OPACITY * sqrtf(now->felt->dread) *
                           (1 - rising(now->ending, 0, 0.2F)) *
                           rising(fabsf(turn), 0.7F * edge, 1.2F * edge);
    // Straight behind, it is on both sides.
    const float other = rising(fabsf(turn), asc_radians(130), asc_radians(180));
    const int32_t columns = asc_cells_columns(front), width = columns / LOOM_PARTS;
    for (int32_t column = 0; strength > 0 && column < width; column++) {
        const float opacity = strength * rising((float)column, (float)width, -(float)width / 3);
        const asc_cell own = {.background = asc_colour_fade(loom, opacity)};
        const asc_cell opposite = {.background = asc_colour_fade(loom, opacity * other)};
        for (int32_t row = 0; row < asc_cells_rows(front); row++) {
            asc_cells_put(front, column, row, turn > 0 ? &own : &opposite);
            asc_cells_put(front, columns - 1 - column, row, turn > 0 ? &opposite : &own);
        }
    }
}

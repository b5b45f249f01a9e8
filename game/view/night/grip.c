#include "view/night/grip.h"

#include "view/night/beam.h"

#include <stdio.h>

enum { TORCH = 0, SIZE_COUNT = 2, NAME_BYTES = 32 };

static const struct {
    const char *art;
    int32_t rows, column, row;
} sizes[SIZE_COUNT] = {{"hand-torch", 45, 20, -13}, {"small-torch", 24, 10, -6}};

static const asc_vec3 night_light = {0.1F, 0.12F, 0.2F}, torch_spill = {0.62F, 0.52F, 0.4F};

static bool put_together(asc_weapon *whole, const asc_map *map, int32_t size, asc_error *error) {
    char glow[NAME_BYTES];
    (void)snprintf(glow, sizeof glow, "%s-glow", sizes[size].art);
    asc_weapon_init(whole, sizeof *whole);
    whole->rows = sizes[size].rows;
    whole->parts[0] = (asc_weapon_part){asc_map_art(map, sizes[size].art, error),
                                        .column = sizes[size].column, .row = sizes[size].row};
    whole->parts[1] = whole->parts[0];
    whole->parts[1].art = asc_map_art(map, glow, error);
    whole->parts[1].glow = 1;
    whole->parts[1].is_flash = true;
    return whole->parts[0].art != NULL && whole->parts[1].art != NULL;
}

asc_hand *grip_create(const asc_map *map, asc_error *error) {
    asc_hand *hand = asc_hand_create(NULL, error);
    asc_weapon large, small;
    if (hand == NULL || !put_together(&large, map, 0, error) ||
        !put_together(&small, map, 1, error) ||
        asc_hand_add_weapon(hand, &large, error) == ASC_NONE ||
        asc_hand_add_size(hand, TORCH, &small, error) != ASC_OK) {
        asc_hand_destroy(hand);
        return NULL;
    }
    return hand;
}

void grip_tick(asc_hand *hand, const run *played) {
    const bool is_held = !played->night.is_crouching && played->state.outcome == OUTCOME_PLAYING;
    if (is_beginning(played)) {
        asc_hand_reset(hand, TORCH);
    }
    asc_hand_select(hand, is_held ? TORCH : ASC_NONE);
    asc_hand_step(hand, asc_simulation_read_player(played->simulation), ASC_TICK_SECONDS);
}

bool grip_draw(const asc_hand *hand, const moment *now, asc_cells *cells, asc_error *error) {
    asc_hand_look look;
    asc_hand_look_init(&look, sizeof look);
    look.blend = now->blend;
    look.bob = now->bob;
    look.flash = beam_strength(now); // which shows the parts that shine
    look.light = asc_vec3_mix(night_light, torch_spill, look.flash);
    return asc_hand_draw(hand, &look, cells, NULL, error) == ASC_OK;
}

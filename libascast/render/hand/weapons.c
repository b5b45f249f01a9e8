// Makes a hand, and checks and keeps its weapons.
#include "base/error.h"
#include "base/options.h"
#include "render/hand/hand.h"
#include "world/validate.h"

#define MAX_RATE 1000.0F

asc_hand *asc_hand_create(const asc_allocator *allocator, asc_error *error) {
    const asc_allocator from = asc_allocator_or_heap(allocator);
    asc_hand *hand = asc_allocate(&from, 1, sizeof *hand, error);
    if (hand != NULL) {
        hand->allocator = from;
        asc_hand_reset(hand, ASC_NONE);
    }
    return hand;
}

static void release_art(const weapon_size *kept) {
    for (int32_t i = 0; i < kept->part_count; i++) {
        asc_art_destroy(kept->parts[i].art);
    }
}

void asc_hand_destroy(asc_hand *hand) {
    if (hand != NULL) {
        const asc_allocator allocator = hand->allocator;
        for (int32_t i = 0; i < hand->weapons.count; i++) {
            for (int32_t size = 0; size < hand->weapons.items[i].size_count; size++) {
                release_art(&hand->weapons.items[i].sizes[size]);
            }
        }
        asc_release(&allocator, hand->weapons.items);
        asc_release(&allocator, hand);
    }
}

void asc_weapon_init(asc_weapon *weapon, size_t size) {
    const asc_weapon defaults = {.idle_rate = 4, .firing_rate = 20};
    asc_options_fill(weapon, size, &defaults, sizeof defaults);
}

static bool read_sequence(sequence *ours, const char *steps, const asc_art *art, asc_error *error) {
    const int32_t frames = asc_art_frame_count(art);
    for (const char *step = steps; *step != '\0'; step++) {
        if (ours->length == ASC_WEAPON_MAX_STEPS) {
            asc_fail(error, ASC_ERROR_LIMIT, "a weapon's sequence may have at most %d steps",
                     ASC_WEAPON_MAX_STEPS);
            return false;
        }
        if (*step != '-' && (*step < '0' || *step > '9' || *step - '0' >= frames)) {
            asc_fail(
                error, INVALID,
                "step %d of a weapon's sequence must be '-' or the digit of one of its %d frames",
                (int)ours->length + 1, (int)frames);
            return false;
        }
        ours->frames[ours->length++] = (int8_t)(*step == '-' ? ASC_NONE : *step - '0');
    }
    return true;
}

static bool add_part(weapon_size *kept, const asc_allocator *allocator, asc_error *error) {
    asc_weapon_part *given = &kept->given.parts[kept->part_count];
    weapon_part *part = &kept->parts[kept->part_count];
    const char *idle = given->idle != NULL && given->idle[0] != '\0' ? given->idle : "0";
    if (!asc_valid_vec2((asc_vec2){(float)given->column, (float)given->row},
                        "the place of a weapon's part", error) ||
        !asc_valid_range(given->glow, 0, 1, "the glow of a weapon's part", error) ||
        !read_sequence(&part->idle, idle, given->art, error) ||
        !read_sequence(&part->firing, given->firing != NULL ? given->firing : "", given->art,
                       error)) {
        return false;
    }
    part->art = asc_art_copy(given->art, allocator, error);
    const int32_t right = given->column + asc_cells_columns(asc_art_read_frame(given->art, 0));
    if (part->idle.frames[0] != ASC_NONE && right > kept->right) {
        kept->right = right;
    }
    given->art = NULL;
    given->idle = given->firing = NULL;
    kept->height = -given->row > kept->height ? -given->row : kept->height;
    kept->part_count += part->art != NULL;
    return part->art != NULL;
}

static bool read_size(weapon_size *kept, const asc_hand *hand, const asc_weapon *weapon,
                      asc_error *error) {
    if (hand == NULL) {
        asc_fail(error, INVALID, "the hand is NULL");
        return false;
    }
    asc_weapon *given = &kept->given;
    if (!ASC_READ_OPTIONS(asc_weapon, *given, weapon, error) ||
        !asc_valid_range(given->idle_rate, 0, MAX_RATE, "a weapon's idle rate", error) ||
        !asc_valid_range(given->firing_rate, 1, MAX_RATE, "a weapon's firing rate", error) ||
        !asc_valid_range((float)given->rows, 0, ASC_CELLS_MAX_SIDE, "a weapon's rows", error) ||
        !asc_valid_vec2(given->muzzle, "a weapon's muzzle", error) ||
        !asc_valid_vec2(given->kick, "a weapon's kick", error)) {
        return false;
    }
    if (given->parts[0].art == NULL) {
        asc_fail(error, INVALID, "the art of a weapon's first part is NULL");
        return false;
    }
    return true;
}

static bool copy_parts(weapon_size *kept, const asc_allocator *allocator, asc_error *error) {
    while (kept->part_count < ASC_WEAPON_MAX_PARTS &&
           kept->given.parts[kept->part_count].art != NULL) {
        if (!add_part(kept, allocator, error)) {
            release_art(kept);
            return false;
        }
    }
    return true;
}

asc_id asc_hand_add_weapon(asc_hand *hand, const asc_weapon *weapon, asc_error *error) {
    weapon_size first = {0};
    if (!read_size(&first, hand, weapon, error) ||
        !ASC_RESERVE(&hand->allocator, hand->weapons, 1, error) ||
        !copy_parts(&first, &hand->allocator, error)) {
        return ASC_NONE;
    }
    hand->weapons.items[hand->weapons.count] = (kept_weapon){{first}, 1};
    return hand->weapons.count++;
}

asc_status asc_hand_add_size(asc_hand *hand, asc_id weapon, const asc_weapon *size,
                             asc_error *error) {
    asc_error ignored;
    asc_error *cause = error != NULL ? error : &ignored;
    weapon_size other = {0};
    if (!read_size(&other, hand, size, cause)) {
        return cause->status;
    }
    if (weapon < 0 || weapon >= hand->weapons.count) {
        return asc_fail(error, INVALID, "the hand has no weapon %d", (int)weapon);
    }
    kept_weapon *kept = &hand->weapons.items[weapon];
    if (other.given.rows == 0 || kept->sizes[0].given.rows == 0) {
        return asc_fail(error, INVALID, "each size of a weapon must give the rows of its grid");
    }
    if (kept->size_count == ASC_WEAPON_MAX_SIZES) {
        return asc_fail(error, ASC_ERROR_LIMIT, "a weapon may have at most %d sizes",
                        ASC_WEAPON_MAX_SIZES);
    }
    if (!copy_parts(&other, &hand->allocator, cause)) {
        return cause->status;
    }
    kept->sizes[kept->size_count++] = other;
    return ASC_OK;
}

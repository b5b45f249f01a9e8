// Lays the HUD of After Hours out. What madness may spoil is drawn first, and what the player must
// be able to read comes after.
#include "hud/night/vigil.h"

#include "look/wits.h"

#include <stdio.h>

enum { TICKS_PER_LAST_LETTER = 2, LAST_WORDS_DELAY_TICKS = 25 };

static const char *const last_words[DOOM_COUNT] = {
    [DOOM_CAUGHT] = "Were you looking for me?",
    [DOOM_MADNESS] = "You have always worked here.",
    [DOOM_DARKNESS] = "The mall is now closed.",
};

void draw_last_words(const frame *now) {
    const char *text = last_words[now->played->night.doom];
    const int32_t letters =
        (now->played->state.outcome_ticks - LAST_WORDS_DELAY_TICKS) / TICKS_PER_LAST_LETTER;
    if (letters > 0) {
        char said[LINE_BYTES];
        (void)snprintf(said, sizeof said, "%.*s", (int)letters, text);
        pen at = {now->sheet.text, (now->sheet.columns - width_of(text)) / 2 - 1,
                  now->sheet.rows * 7 / 8, 1};
        write_plate(&at, said, chalk, smoke);
    }
}

static bool spoil(const frame *now, float flash, asc_error *error) {
    const night *dark = &now->played->night;
    asc_corruption text;
    asc_corruption_init(&text, sizeof text);
    text.time = (double)now->played->state.tick / ASC_TICKS_PER_SECOND;
    text.flash = flash;
    text.colour = ember;
    text.decay = dark->is_sheltered ? 0 : wits_damage(WITS_DECAY, dark->sanity);
    return asc_cells_corrupt(now->sheet.text, &text, NULL, error) == ASC_OK;
}

bool draw_vigil(const frame *now, asc_rect corner, float flash, asc_error *error) {
    int32_t top = draw_objective(now, corner);
    int32_t bottom = draw_gauges(now);
    if (!spoil(now, flash, error)) {
        return false;
    }
    top = draw_radio(now, corner, top, flash);
    bottom = draw_notices(now, draw_controls(now, bottom));
    if (now->played->night.presence.phase == PRESENCE_AWAY || now->played->night.is_sheltered) {
        draw_waypoint(now, most(top, corner.y + corner.height), bottom);
    }
    draw_danger(now);
    draw_advice(now);
    draw_prompt(now);
    return true;
}

// Tells in words what the sound tells: that it is coming, from where, and that hiding is working.
#include "hud/night/vigil.h"
#include "look/text_grid.h"
#include "rules/night/stages.h"

#include <math.h>

#define NOTICED_AWARENESS 0.8F // while it is away

// The mark that points to it goes round the middle of the screen at this share of the height.
#define RING_SHARE 0.27F

enum { BAR_COLUMNS = 16, BEARINGS = 8, LOST_SECONDS = 8, BRIEFED_SECONDS = 5 };

static bool is_about(const presence *it) {
    return it->phase == PRESENCE_STIRRING || it->phase == PRESENCE_SURGING;
}

omen omen_of(const run *played) {
    const night *dark = &played->night;
    const presence *it = &dark->presence;
    if (dark->is_sheltered) {
        return (omen){is_about(it) ? "SAFE · IT CANNOT ENTER" : "SAFE", pale_mint};
    }
    if (it->phase == PRESENCE_FADING) {
        return (omen){"IT HAS LOST YOU", pale_mint};
    }
    if (dark->is_hiding && played->now.torch_seconds > 0) {
        const char *text =
            it->phase == PRESENCE_SURGING ? "HIDDEN · IT IS LOSING YOU" : "HIDDEN · KEEP STILL";
        return (omen){is_about(it) ? text : "HIDDEN", is_about(it) ? chalk : pewter};
    }
    if (is_about(it)) {
        return (omen){it->phase == PRESENCE_STIRRING ? "IT IS HERE" : "IT IS COMING", alarm};
    }
    return (omen){it->awareness > NOTICED_AWARENESS ? "SOMETHING STIRS" : "", ember};
}

// From the middle to its top. On an upright phone the buttons take the rows beyond.
static int32_t ring_rows(const canvas *sheet) {
    return least((int32_t)(RING_SHARE * (float)sheet->rows), sheet->columns / 6);
}

// Under the ring.
static int32_t omen_row(const canvas *sheet) {
    return sheet->rows / 2 + ring_rows(sheet) + 1;
}

// Ahead is up. While it is well within the picture and in sight, it speaks for itself.
static void draw_bearing(const frame *now, asc_colour ink) {
    static const char *const arrows[BEARINGS] = {"↑↑↑", "↖↖↖", "←←←", "↙↙↙",
                                                 "↓↓↓", "↘↘↘", "→→→", "↗↗↗"};
    const canvas *sheet = &now->sheet;
    const asc_view *camera = now->camera;
    const asc_body *body = &now->played->night.presence.body;
    const asc_vec3 head = asc_vec3_add(body->position, (asc_vec3){0, 0, body->height});
    const float turn =
        asc_turn_between(camera->yaw, asc_yaw_of(asc_vec3_subtract(head, camera->eye)));
    const asc_map *map = now->played->map;
    if (fabsf(turn) < 0.4F * camera->field_of_view &&
        asc_map_line_is_clear(map, camera->eye, head, ASC_BLOCKS_SIGHT) &&
        asc_map_line_is_clear(map, camera->eye, asc_vec3_mix(body->position, head, 0.5F),
                              ASC_BLOCKS_SIGHT)) {
        return;
    }
    const float down = (float)ring_rows(sheet);
    const float across = fminf(down * 3, (float)sheet->columns / 3);
    pen at = {sheet->text, sheet->columns / 2 - 2 - (int32_t)lroundf(across * sinf(turn)),
              sheet->rows / 2 - (int32_t)lroundf(down * cosf(turn)), 1};
    const long bearing = lroundf(turn / asc_radians(360) * BEARINGS);
    write_plate(&at, arrows[(bearing + BEARINGS) % BEARINGS], soot, ink);
}

void draw_danger(const frame *now) {
    const canvas *sheet = &now->sheet;
    const presence *it = &now->played->night.presence;
    const omen sign = omen_of(now->played);
    if (sign.text[0] != '\0') {
        write_centred(sheet, omen_row(sheet), sign.text, sign.ink, smoke, 1);
    }
    if (is_about(it)) {
        const asc_colour ink = asc_colour_mix(pewter, alarm, it->awareness);
        draw_bar(
            sheet->text,
            (asc_rect){(sheet->columns - BAR_COLUMNS) / 2, omen_row(sheet) + 1, BAR_COLUMNS, 1},
            U'━', it->awareness, ink);
        draw_bearing(now, ink);
    }
}

void draw_advice(const frame *now) {
    const run *played = now->played;
    const night *dark = &played->night;
    const presence *it = &dark->presence;
    const condition until = stages[played->now.stage].until;
    const bool is_lost = it->phase == PRESENCE_AWAY && played->now.torch_seconds > 0 &&
                         dark->quiet_ticks > LOST_SECONDS * ASC_TICKS_PER_SECOND;
    const int32_t row = omen_row(&now->sheet) + 2;
    if (stages[played->now.stage].is_calm && until == UNTIL_SAID &&
        played->now.tally.ticks > BRIEFED_SECONDS * ASC_TICKS_PER_SECOND) {
        draw_key_prompt(now, row, "use", "Skip");
    } else if (is_about(it) && !dark->is_hiding && !dark->is_crouching && !dark->is_sheltered) {
        const bool can_hold = !is_terminal(now->sheet.app);
        draw_key_prompt(now, row, can_hold ? "run" : "hide", can_hold ? "Hold to hide" : "Hide");
    } else if (!dark->is_torch_on && !dark->is_sheltered && (until == UNTIL_LIT || is_lost)) {
        draw_key_prompt(now, row, "fire", "Torch on");
    }
}

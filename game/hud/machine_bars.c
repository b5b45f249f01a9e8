// The health of machines: a thin bar over one that was just hit, and the boss's at the top.
#include "hud/parts.h"
#include "rules/machines/breeds.h"

enum {
    BAR_TICKS = 5 * ASC_TICKS_PER_SECOND / 2,
    BAR_COLUMNS = 6, // of the text's
    BOSS_COLUMNS = 45,
    BOSS_ROWS = 2,
};

#define HEADROOM_METRES 0.25F

static const asc_colour pitch_black = {12, 6, 8, 240};

static float health_share(const asc_actor *actor, const mind *thoughts) {
    return (float)actor->health / (float)most(thoughts->full_health, 1);
}

static void draw_overhead(const frame *now, const asc_actor *actor, float share) {
    const canvas *sheet = &now->sheet;
    const int32_t columns = asc_cells_columns(sheet->fine);
    const int32_t rows = asc_cells_rows(sheet->fine);
    asc_vec3 head = asc_actor_position(actor, asc_app_blend(sheet->app));
    head.z += actor->body.height + HEADROOM_METRES;
    asc_vec3 place;
    if (!asc_view_project(now->camera, columns, rows, head, &place) || place.x < 0 || place.y < 1 ||
        place.x >= (float)columns || place.y >= (float)rows ||
        !asc_map_line_is_clear(now->played->map, now->camera->eye, asc_actor_centre(actor),
                               ASC_BLOCKS_SIGHT)) {
        return;
    }
    const int32_t width = BAR_COLUMNS * sheet->detail;
    const asc_rect bar = {(int32_t)place.x - width / 2, (int32_t)place.y - sheet->detail, width, 1};
    lay_glass(sheet->fine, (asc_rect){bar.x - 1, bar.y, width + 2, 1}, pitch_black);
    if (sheet->detail > 1) {
        draw_bar(sheet->fine, (asc_rect){bar.x - 1, bar.y - 1, width + 2, 1}, U'▂', 1, pitch_black);
        draw_bar(sheet->fine, (asc_rect){bar.x - 1, bar.y + 1, width + 2, 1}, U'▔', 1, pitch_black);
    }
    draw_bar(sheet->fine, bar, sheet->detail > 1 ? U'█' : U'━', share, alarm);
}

static void draw_boss(const frame *now, asc_rect corner, int32_t top, float share, int32_t phase) {
    const canvas *sheet = &now->sheet;
    const int32_t width = least(BOSS_COLUMNS, room_beside(now, corner));
    const asc_rect plate = {centred_beside(now, corner, width), top, width, BOSS_ROWS};
    lay_glass(sheet->text, plate, pitch_black);
    asc_cells_print(sheet->text, plate.x + 1, top, kinds[KIND_BOSS].title, alarm, clear);
    pen at = {sheet->text, plate.x + width - 2 * MOST_PHASES - width_of("PHASE "), top, 1};
    write_text(&at, "PHASE", pewter, clear);
    for (int32_t index = 0; index < MOST_PHASES; index++) {
        write_text(&at, index <= phase ? " ●" : " ○", index <= phase ? alarm : slate, clear);
    }
    draw_bar(sheet->text, (asc_rect){plate.x + 1, top + 1, width - 2, 1}, U'▀', share, alarm);
}

int32_t draw_machine_bars(const frame *now, asc_rect corner, int32_t top) {
    const run *played = now->played;
    const asc_id boss = run_boss(played);
    for (asc_id id = run_next(played, FAMILY_MACHINE, ASC_NONE); id != ASC_NONE;
         id = run_next(played, FAMILY_MACHINE, id)) {
        const asc_actor *actor = asc_simulation_read_actor(played->simulation, id);
        const mind *thoughts = run_mind(played, id);
        if (id == boss) {
            draw_boss(now, corner, top, health_share(actor, thoughts), thoughts->variant);
        } else if (thoughts->hurt_tick > 0 &&
                   played->state.tick - thoughts->hurt_tick < BAR_TICKS) {
            draw_overhead(now, actor, health_share(actor, thoughts));
        }
    }
    return boss != ASC_NONE ? spaced(now, top + BOSS_ROWS) : top;
}

// A flood fill whose moves are made by the game's own controller. Places that share a cell of a
// lattice count as one; a cell's diagonal is less than a body's width, so none straddles a wall.
#include "survey.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

#define CELL_METRES 0.4F
#define LAYER_METRES 0.25F

enum {
    COLUMNS = 260,
    ROWS = 155,
    LAYERS = 64,
    SUNKEN_LAYERS = 8,
    MOST_FOOTHOLDS = 120000,
    HEADINGS = 8,
    MOVES = 2 * HEADINGS, // a step and a jump along each heading
    STEP_TICKS = 7,
    JUMP_TICKS = 20,
    MOST_TICKS = 180,
};

foothold *footholds;
int32_t foothold_count;

// Both hold a foothold's index plus 1, or 0 for none.
static int32_t (*lattice)[ROWS][COLUMNS];
static int32_t (*moves)[MOVES];

static int32_t note_foothold(asc_vec3 feet) {
    const int column = (int)floorf(feet.x / CELL_METRES);
    const int row = (int)floorf(feet.y / CELL_METRES);
    const int layer = (int)lroundf(feet.z / LAYER_METRES) + SUNKEN_LAYERS;
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS || layer < 0 || layer >= LAYERS ||
        foothold_count == MOST_FOOTHOLDS) {
        ck_abort_msg("the player left the mall at %g,%g,%g", feet.x, feet.y, feet.z);
    }
    int32_t *cell = &lattice[layer][row][column];
    if (*cell == 0) {
        footholds[foothold_count++].feet = feet;
        *cell = foothold_count;
    }
    return *cell;
}

// Sets off at full speed, keeps going for `ticks`, and then drops to the ground.
static asc_body move(asc_vec3 feet, float yaw, uint32_t buttons, int ticks) {
    asc_controller player;
    asc_controller_init(&player, sizeof player);
    player.body.position = feet;
    player.body.state = ASC_BODY_GROUNDED;
    const float speed = (buttons & ASC_BUTTON_RUN) != 0 ? player.run_speed : player.walk_speed;
    player.body.velocity = (asc_vec3){speed * cosf(yaw), speed * sinf(yaw), 0};
    asc_command command = {.buttons = buttons, .forward = 1, .yaw = yaw};
    uint32_t states = 0;
    for (int tick = 1; tick < MOST_TICKS; tick++) {
        asc_controller_step(&player, mall, &command, NULL);
        command.buttons &= ~(uint32_t)ASC_BUTTON_JUMP;
        states |= player.body.state;
        if (tick >= ticks && (player.body.state & ASC_BODY_GROUNDED) != 0) {
            break;
        }
    }
    if ((states & (ASC_BODY_SQUEEZED | ASC_BODY_STUCK)) != 0) {
        ck_abort_msg("a move from %g,%g,%g ends in a solid", feet.x, feet.y, feet.z);
    }
    player.body.state = states;
    return player.body;
}

asc_vec3 survey_leap(asc_vec3 feet, float yaw) {
    return move(feet, yaw, ASC_BUTTON_RUN | ASC_BUTTON_JUMP, JUMP_TICKS).position;
}

// A jump can gain something only where a step meets an obstacle or an edge.
static void move_on_from(int32_t index) {
    const asc_vec3 feet = footholds[index].feet;
    for (int heading = 0; heading < HEADINGS; heading++) {
        const float yaw = (float)heading * 360 / HEADINGS * ASC_RADIANS_PER_DEGREE;
        const asc_body stepped = move(feet, yaw, 0, STEP_TICKS);
        moves[index][heading] = note_foothold(stepped.position);
        if ((stepped.state & ASC_BODY_BLOCKED) != 0 || stepped.position.z < feet.z) {
            moves[index][HEADINGS + heading] = note_foothold(survey_leap(feet, yaw));
        }
    }
}

static void find_ways_back(void) {
    footholds[0].leads_back = true;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int32_t index = 0; index < foothold_count; index++) {
            for (int next = 0; next < MOVES && !footholds[index].leads_back; next++) {
                if (moves[index][next] != 0 && footholds[moves[index][next] - 1].leads_back) {
                    footholds[index].leads_back = has_grown = true;
                }
            }
        }
    }
}

void survey_explore(void) {
    footholds = calloc(MOST_FOOTHOLDS, sizeof *footholds);
    moves = calloc(MOST_FOOTHOLDS, sizeof *moves);
    lattice = calloc(LAYERS, sizeof *lattice);
    ck_assert(footholds != NULL && moves != NULL && lattice != NULL);
    note_foothold(site_mark("spawn")->position);
    for (int32_t index = 0; index < foothold_count; index++) {
        move_on_from(index);
    }
    find_ways_back();
    free(lattice);
    free(moves);
}

void survey_forget(void) {
    free(footholds);
    foothold_count = 0;
}

void survey_make(void) {
    site_load();
    survey_explore();
}

void survey_free(void) {
    survey_forget();
    site_free();
}

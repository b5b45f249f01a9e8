#include "view/night/gaze.h"

#include "look/wits.h"

#include <math.h>
#include <string.h>

#define CROUCH_METRES 0.6F
#define ADJUSTED_GAIN 0.7F // of brightness, once the eyes have adjusted
#define MOST_BRIGHTNESS 4.0F
#define PALLOR 0.42F // the share of their colour that things lose, outside a sanctuary
#define OPEN_VIGNETTE 0.45F

enum { WHOLE_SHARE = 256, FAINTEST_INK = 44, RUN_CELLS = 64 };

// Eyes that have adjusted see little colour.
static const asc_colour night_mute = {150, 176, 255, 130};
static const asc_colour blood = {84, 0, 6, 255}, water = {16, 84, 96, 255}, black = {0, 0, 0, 255};

static const char whispers[] =
    "STAY\nCAN I HELP YOU\nNO RETURNS\nSMILE\nJUST LOOKING\nYOU WORK HERE";

static void look_last(const moment *now, asc_view *camera) {
    const float fading = rising(now->ending, 0.65F, 1);
    if (is_ending_in(now, DOOM_CAUGHT)) {
        camera->pitch *= 1 - rising(now->ending, 0, 0.2F);
        camera->tint = asc_colour_fade(asc_colour_mix(blood, black, 0.6F), 0.8F * fading);
    } else if (is_ending_in(now, DOOM_MADNESS)) {
        camera->field_of_view += (asc_radians(160) - camera->field_of_view) * 0.6F *
                                 rising(now->ending, 0, 1) * now->bob;
        camera->tint = asc_colour_fade(blood, 0.7F * rising(now->ending, 0, 1));
    } else {
        camera->brightness *= 1 - rising(now->ending, 0, 0.5F);
    }
}

void gaze_look(const moment *now, asc_view *camera) {
    const feelings *felt = now->felt;
    const asc_controller *player = asc_simulation_read_player(now->played->simulation);
    const float crouch = rising(felt->crouch, 0, 1), adjustment = rising(felt->adjustment, 0, 1);
    camera->eye = asc_controller_eye(player, now->blend, now->bob);
    camera->eye.z -= CROUCH_METRES * crouch;
    camera->brightness =
        fminf(camera->brightness * (1 + ADJUSTED_GAIN * adjustment), MOST_BRIGHTNESS);
    camera->mute = asc_colour_fade(night_mute, adjustment * (1 - felt->calm));
    const float closing = fmaxf(crouch, felt->dread);
    const asc_colour rim = asc_colour_mix(black, blood, 0.6F * felt->dread * (1 - crouch));
    camera->vignette = asc_colour_fade(asc_colour_mix(rim, water, felt->calm),
                                       OPEN_VIGNETTE + (1 - OPEN_VIGNETTE) * closing);
    camera->tint = (asc_colour){0};
    if (now->played->state.outcome == OUTCOME_DEAD) {
        look_last(now, camera);
    }
}

static float damage(const moment *now, wits_step step) {
    const float usual = wits_damage(step, now->played->night.sanity) * (1 - now->felt->calm);
    return is_ending_in(now, DOOM_MADNESS) ? usual + (1 - usual) * rising(now->ending, 0, 0.8F)
                                           : usual * (1 - rising(now->ending, 0, 0.3F));
}

// A colour as two 16-bit words, in which compilers work on eight at a time.
typedef struct colour_words {
    uint16_t red_green, blue_alpha;
} colour_words;

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "red and blue are the low bytes");

// Red beyond that of an orange is kept, for the writing and the presence.
static colour_words drained(colour_words colour, uint16_t share) {
    const uint16_t kept = (uint16_t)(WHOLE_SHARE - share);
    const int16_t all_red = (int16_t)(colour.red_green & UINT8_MAX);
    const int16_t green = (int16_t)(colour.red_green >> 8);
    const int16_t blue = (int16_t)(colour.blue_alpha & UINT8_MAX);
    const int16_t other = (int16_t)(green > blue ? green : blue);
    const int16_t most_red = (int16_t)(other + (other >> 1));
    const int16_t red = (int16_t)(all_red < most_red ? all_red : most_red);
    const uint16_t grey = (uint16_t)((uint16_t)(2 * red + 5 * green + blue) / 8 * share);
    return (colour_words){
        (uint16_t)(((uint16_t)(red * kept + grey) / WHOLE_SHARE + all_red - red) |
                   ((green * kept + grey) & 0xFF00)),
        (uint16_t)((uint16_t)(blue * kept + grey) / WHOLE_SHARE | (colour.blue_alpha & 0xFF00))};
}

// The colours are copied out, since a loop that steps over glyphs is not vectorised.
static void drain_run(asc_cell *cells, int32_t count, uint16_t share) {
    colour_words colours[2 * RUN_CELLS];
    for (ptrdiff_t index = 0; index < count; index++) {
        memcpy(&colours[2 * index], &cells[index].foreground, sizeof(asc_colour));
        memcpy(&colours[2 * index + 1], &cells[index].background, sizeof(asc_colour));
    }
    for (int32_t index = 0; index < 2 * count; index++) {
        colours[index] = drained(colours[index], share);
    }
    for (ptrdiff_t index = 0; index < count; index++) {
        memcpy(&cells[index].foreground, &colours[2 * index], sizeof(asc_colour));
        memcpy(&cells[index].background, &colours[2 * index + 1], sizeof(asc_colour));
    }
}

// A mute spares what the torch lights, and by torchlight the shops would be as cheerful as by day.
static void drain(const moment *now) {
    const uint16_t share =
        (uint16_t)(WHOLE_SHARE * PALLOR * (1 - now->felt->calm) * now->felt->slow_glow);
    const int32_t count = asc_cells_columns(now->grid) * asc_cells_rows(now->grid);
    asc_cell *cells = asc_cells_data(now->grid);
    for (int32_t first = 0; share > 0 && first < count; first += RUN_CELLS) {
        drain_run(&cells[first], count - first < RUN_CELLS ? count - first : RUN_CELLS, share);
    }
}

void gaze_blank_the_dark(const moment *now) {
    const int32_t count = asc_cells_columns(now->grid) * asc_cells_rows(now->grid);
    asc_cell *cells = asc_cells_data(now->grid);
    for (int32_t index = 0; index < count; index++) {
        const asc_colour ink = cells[index].foreground, paper = cells[index].background;
        if (ink.r < FAINTEST_INK && ink.g < FAINTEST_INK && ink.b < FAINTEST_INK &&
            paper.r < FAINTEST_INK) {
            cells[index].glyph = ' ';
        }
    }
}

bool gaze_corrupt(const moment *now, const asc_view *camera, asc_cells *front,
                  asc_corrupter *corrupter, asc_error *error) {
    drain(now);
    asc_corruption picture;
    asc_corruption_init(&picture, sizeof picture);
    picture.time = now->seconds;
    picture.flash = now->flash;
    picture.seed = now->played->setup.seed;
    picture.cell_aspect = camera->cell_aspect;
    asc_corruption edges = picture;
    picture.stripes = damage(now, WITS_STRIPES);
    picture.swaps = damage(now, WITS_SWAPS);
    edges.intrusion = damage(now, WITS_INTRUSION);
    edges.words = whispers;
    return asc_cells_corrupt(now->grid, &picture, corrupter, error) == ASC_OK &&
           asc_cells_corrupt(front, &edges, NULL, error) == ASC_OK;
}

float gaze_unease(const feelings *felt, const run *played) {
    return fmaxf(0.75F * (1 - played->night.sanity), 0.7F * felt->dread) * (1 - felt->calm);
}

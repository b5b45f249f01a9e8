// Sound: four effects and a tune, all synthesised from the tables here. 1 to 4 play, M is
// music, and R sends the effects through a radio, under which the music ducks.
#include <ascast/platform.h>

#include <math.h>

enum { PADS = 4, MUSIC = PADS, RADIO, ACTIONS };
enum { EFFECTS_BUS, MUSIC_BUS };
enum { COLUMNS = 128, ROWS = 38, FOOTER_ROWS = 2, WAVE_COLUMNS = COLUMNS - 6 };
enum { FRAMES_PER_COLUMN = ASC_SOUND_RATE / 160 };

static const asc_action actions[] = {{"laser", 0, {'1'}}, {"blast", 0, {'2'}}, {"coin", 0, {'3'}},
                                     {"siren", 0, {'4'}}, {"music", 0, {'M'}}, {"radio", 0, {'R'}}};
static const char *const labels[PADS] = {" 1  LASER ", " 2  BLAST ", " 3  COIN ", " 4  SIREN "};
static const uint32_t colours[PADS] = {0xFF5080, 0xFF9830, 0xFFE850, 0x50D8FF};

// A layer is a wave, a gain and a pitch, then whatever shapes them.
static const asc_sound sounds[PADS] = {
    {.layers = {{ASC_WAVE_SAW, 0.5F, 1800, 120, .sweep = 0.2F, .decay = 0.8F, .period = 0.22F}},
     .seconds = 0.65F},
    {.layers = {{ASC_WAVE_NOISE, 2, .filter = ASC_FILTER_LOW_PASS, .cutoff = 1500,
                 .end_cutoff = 200, .sweep = 0.8F, .decay = 2.5F},
                {ASC_WAVE_SINE, 0.5F, 140, 60, .sweep = 0.3F, .decay = 1}}},
    {.layers = {{ASC_WAVE_SQUARE, 0.2F, 784, .hold = 0.09F, .decay = 0.05F},
                {ASC_WAVE_SQUARE, 0.35F, 1175, .delay = 0.12F, .decay = 1.6F}}},
    {.layers = {{ASC_WAVE_TRIANGLE, 0.6F, 700, .attack = 0.05F, .hold = 0.6F, .decay = 0.3F,
                 .rate = 7, .vibrato = 0.3F, .tremolo = 0.8F}}}};

static const asc_instrument instruments[] = {
    {"bell",
     0.3F,
     {.layers = {{ASC_WAVE_SINE, 0.15F, 440, .fm_ratio = 3, .fm_depth = 1, .decay = 1}},
      .release = 0.3F}},
    {"bass", -0.2F, {.layers = {{ASC_WAVE_TRIANGLE, 0.3F, 110, .decay = 1.5F}}, .release = 0.1F}}};

static const char tune[] = "tempo 112 steps=2 bar=8\n"
                           "bell D5 . A4 F5 . E5 C5 . | D5 . F4 G4 . Bb4 A4 - |\n"
                           "bass D2 - . D3 C2 - . C3 | Bb1 - . Bb2 A1 - A2 . |\n";

static asc_track *track;
static asc_id first_action, voices[PADS] = {ASC_NONE, ASC_NONE, ASC_NONE, ASC_NONE};
static bool has_music, has_radio;
static float peaks[PADS][WAVE_COLUMNS]; // As shares of each sound's loudest.

// A mixer only fills buffers, so a second one can play a sound to be looked at.
static bool measure(int32_t pad, asc_error *error) {
    asc_mixer *mixer = asc_mixer_create(NULL, error);
    const bool is_playing = mixer && asc_mixer_play(mixer, &sounds[pad], NULL, error) != ASC_NONE;
    float loudest = 0;
    for (int32_t column = 0; column < WAVE_COLUMNS && is_playing; column++) {
        float samples[2 * FRAMES_PER_COLUMN];
        asc_mixer_mix(mixer, samples, FRAMES_PER_COLUMN);
        for (int32_t index = 0; index < 2 * FRAMES_PER_COLUMN; index++) {
            peaks[pad][column] = fmaxf(peaks[pad][column], fabsf(samples[index]));
        }
        loudest = fmaxf(loudest, peaks[pad][column]);
    }
    for (int32_t column = 0; column < WAVE_COLUMNS && loudest > 0; column++) {
        peaks[pad][column] /= loudest;
    }
    asc_mixer_destroy(mixer);
    return is_playing;
}

static asc_status start(asc_app *app, asc_error *error) {
    asc_track_options options;
    asc_track_options_init(&options, sizeof options);
    options.instruments = instruments;
    options.instrument_count = sizeof instruments / sizeof *instruments;
    track = asc_track_parse(tune, &options, error);
    first_action =
        track ? asc_input_add_actions(asc_app_input(app), actions, ACTIONS, error) : ASC_NONE;
    bool is_ready = first_action != ASC_NONE;
    for (int32_t pad = 0; pad < PADS && is_ready; pad++) {
        is_ready = measure(pad, error);
    }
    return is_ready ? asc_app_set_grid(app, ASC_VIEW_LAYER, COLUMNS, ROWS, error) : error->status;
}

static void stop(asc_app *app) {
    asc_mixer_stop_bus(asc_app_mixer(app), MUSIC_BUS);
    asc_track_destroy(track);
}

static asc_status wire_buses(asc_mixer *mixer, asc_error *error) {
    asc_bus effects, music;
    asc_bus_init(&effects, sizeof effects);
    asc_bus_init(&music, sizeof music);
    if (has_radio) {
        effects.high_pass = 500;
        effects.distortion = 0.6F;
        effects.low_pass = 2500;
        music.ducked_by = EFFECTS_BUS;
    }
    const asc_status status = asc_mixer_set_bus(mixer, EFFECTS_BUS, &effects, error);
    return status == ASC_OK ? asc_mixer_set_bus(mixer, MUSIC_BUS, &music, error) : status;
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)command;
    asc_mixer *mixer = asc_app_mixer(app);
    for (int32_t pad = 0; pad < PADS; pad++) {
        if (asc_input_was_pressed(asc_app_input(app), first_action + pad)) {
            voices[pad] = asc_mixer_play(mixer, &sounds[pad], NULL, NULL);
        }
    }
    if (asc_input_was_pressed(asc_app_input(app), first_action + RADIO)) {
        has_radio = !has_radio;
        if (wire_buses(mixer, error) != ASC_OK) {
            return error->status;
        }
    }
    if (!asc_input_was_pressed(asc_app_input(app), first_action + MUSIC)) {
        return ASC_OK;
    }
    has_music = !has_music;
    return asc_mixer_play_track(mixer, MUSIC_BUS, has_music ? track : NULL, error);
}

// A terminal has a grid of its own, so the pads share out whatever rows and columns there are.
static void draw_pad(asc_cells *cells, int32_t pad, bool is_playing) {
    const int32_t rows = (asc_cells_rows(cells) - FOOTER_ROWS) / PADS;
    const asc_rect box = {1, pad * rows, asc_cells_columns(cells) - 2, rows};
    const int32_t columns = box.width - 4, reach = (rows - 3) / 2;
    const asc_colour ink = asc_rgb(colours[pad]);
    const asc_colour glow = {ink.r, ink.g, ink.b, is_playing ? 60 : 16};
    asc_cells_box(cells, &box, is_playing ? ASC_BORDER_DOUBLE : ASC_BORDER_SINGLE, ink, glow);
    asc_cells_print(cells, box.x + 2, box.y, labels[pad], asc_rgb(0), ink);
    for (int32_t column = 0; column < columns; column++) {
        const float peak = peaks[pad][column * WAVE_COLUMNS / columns];
        for (int32_t row = -reach; row <= reach; row++) {
            const float fill = (float)(reach + 1) * peak - fabsf((float)row);
            const asc_cell cell = {asc_ramp_glyph(row == 0 ? "-=#" : " .:|#", fill), ink, {0}};
            asc_cells_put(cells, box.x + 2 + column, box.y + rows / 2 + row, &cell);
        }
    }
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    (void)view;
    (void)error;
    asc_cells *cells = asc_app_cells(app, ASC_VIEW_LAYER);
    const asc_colour paper = asc_rgb(0x0C0C18);
    asc_cells_fill(cells, NULL, &(asc_cell){' ', paper, paper});
    for (int32_t pad = 0; pad < PADS; pad++) {
        draw_pad(cells, pad, asc_mixer_is_playing(asc_app_mixer(app), voices[pad]));
    }
    asc_cells_print(cells, 4, asc_cells_rows(cells) - FOOTER_ROWS,
                    has_music ? "M  MUSIC IS ON" : "M  MUSIC IS OFF", asc_rgb(0xFFFFFF), paper);
    asc_cells_print(cells, 24, asc_cells_rows(cells) - FOOTER_ROWS,
                    has_radio ? "R  RADIO IS ON: FILTERED, AND THE MUSIC DUCKS" : "R  RADIO IS OFF",
                    asc_rgb(0xFFFFFF), paper);
    return ASC_OK;
}

int main(int count, char **arguments) {
    static const char help[] = "1 to 4 play the effects, M the tune, and R switches a radio.";
    const asc_program program = {sizeof program, "Sound", help, start, tick, draw, .stop = stop};
    return asc_main(&program, count, arguments);
}

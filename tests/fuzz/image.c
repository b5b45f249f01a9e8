// Reads an image with some options. All zeroes are the defaults.
#include "fuzz/image.h"

#include "support/budget.h"

#include <ascast/image.h>

// More than this is a sound refusal, and much quicker than reading.
enum { MOST_BYTES = 1 << 19 };

static asc_image_options choose_options(const uint8_t choices[CHOICE_BYTES]) {
    static const float aspects[] = {0.5F, 0.1F, 1, 10};
    static const char *const ramps[] = {NULL, "#", " ░▒▓", ""};
    asc_image_options options;
    asc_image_options_init(&options, sizeof options);
    options.style = choices[0] % 5;
    options.columns = choices[1];
    options.frames_across = 1 + choices[2] % 16;
    options.frames_down = 1 + choices[2] / 16;
    options.layer = choices[3] % 8;
    options.layers_as_frames = choices[3] / 8 % 2 != 0;
    options.cell_aspect = aspects[choices[3] / 16 % 4];
    options.ramp = ramps[choices[3] / 64];
    options.ground = 1 - (float)choices[4] / UINT8_MAX;
    options.key.a = choices[5] > 0 ? UINT8_MAX : 0;
    options.key.r = options.key.g = options.key.b = choices[5] > 1 ? choices[5] : 0;
    return options;
}

void try_image(const uint8_t *bytes, size_t length, const uint8_t choices[CHOICE_BYTES]) {
    asc_image_options options = choose_options(choices);
    budget counts = {.most_bytes = MOST_BYTES};
    const asc_allocator allocator = budget_allocator(&counts);
    asc_error error = {0};
    options.allocator = &allocator;
    asc_art *art = asc_image_parse(bytes, length, &options, &error);
    if (art == NULL) {
        require_explained(&error);
    }
    for (int32_t frame = 0; frame < asc_art_frame_count(art); frame++) {
        require_printable_cells(asc_art_read_frame(art, frame));
    }
    asc_art_destroy(art);
    REQUIRE(counts.live == 0);
}

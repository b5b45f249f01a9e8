// An image is measured, paid for from the level's budgets, and only then unpacked.
#include "formats/level/images.h"

#include "base/values.h"
#include "formats/image/image.h"
#include "formats/level/art.h"
#include "formats/level/named_file.h"
#include "world/looks/art.h"

#include <ascast/sprite.h>

#include <string.h>

typedef struct image_words {
    asc_image_options options;
    const asc_word *style, *frames;
    uint32_t layers;
} image_words;

static const option image_options[] = {
    OPTION("style", WORD, image_words, style),
    OPTION("columns", INTEGER, image_words, options.columns),
    OPTION("aspect", NUMBER, image_words, options.cell_aspect),
    OPTION("glyphs", TEXT, image_words, options.ramp),
    OPTION("frames", WORD, image_words, frames),
    OPTION("key", COLOUR, image_words, options.key),
    OPTION("ground", NUMBER, image_words, options.ground),
    OPTION("layer", INTEGER, image_words, options.layer),
    FLAG("layers-as-frames", image_words, layers, 1),
    {0},
};

static const char *const style_names[] = {
    [ASC_IMAGE_AUTO] = "auto", [ASC_IMAGE_PIXELS] = "pixels", [ASC_IMAGE_PAIRS] = "pairs",
    [ASC_IMAGE_RAMP] = "ramp", [ASC_IMAGE_EDGES] = "edges",
};

static bool read_style(const loader *load, const asc_word *word, int32_t *style) {
    name_list valid = {0};
    for (*style = 0; *style < (int32_t)(sizeof style_names / sizeof *style_names); ++*style) {
        if (asc_is_keyword(word->text, style_names[*style])) {
            return true;
        }
        asc_level_list_name(&valid, style_names[*style]);
    }
    return asc_fail_at(load->error, asc_text_position(word),
                       "unknown style '%.40s'; an image takes: %s", word->text, valid.text);
}

static bool is_frame_count(float count) {
    return count >= 1 && count <= ASC_ART_MAX_FRAMES && (float)(int32_t)count == count;
}

static bool read_frames(const loader *load, const asc_word *word, asc_image_options *options) {
    float counts[2] = {1, 1};
    if (!asc_word_vector(word, counts, 1, 2, load->error)) {
        return false;
    }
    if (!is_frame_count(counts[0]) || !is_frame_count(counts[1])) {
        return asc_fail_at(load->error, asc_text_position(word),
                           "frames takes ACROSS or ACROSS,DOWN: whole numbers from 1 to %d",
                           ASC_ART_MAX_FRAMES);
    }
    options->frames_across = (int32_t)counts[0];
    options->frames_down = (int32_t)counts[1];
    return true;
}

static bool read_options(loader *load, const statement *given, option_set own, option_set art,
                         asc_image_options *options) {
    image_words words = {0};
    asc_image_options_init(&words.options, sizeof words.options);
    const option_set sets[MAX_OPTION_SETS] = {art, own, {image_options, &words}};
    const bool was_read =
        asc_level_read_options(load, given, sets) &&
        (words.style == NULL || read_style(load, words.style, &words.options.style)) &&
        (words.frames == NULL || read_frames(load, words.frames, &words.options));
    *options = words.options;
    options->layers_as_frames = words.layers != 0;
    return was_read;
}

// The error of an image names the file and then the cause, at the word with its path.
static bool check_image(const loader *load, bool succeeded, const named_file *file,
                        asc_position position) {
    if (!succeeded) {
        asc_image_name_error(file->path.whole, load->error);
    }
    return asc_level_check(load, succeeded, position);
}

static bool unpack_image(loader *load, const named_file *file, const asc_image_options *options,
                         art_use *use) {
    const asc_position position = asc_text_position(use->word);
    image_layout layout;
    if (!check_image(load,
                     asc_image_measure(&layout, file->bytes, file->length, options,
                                       &load->allocator, load->error),
                     file, position) ||
        !asc_level_spend(load, BUDGET_IMAGE_BYTES, (int64_t)file->length, position) ||
        !asc_level_spend(load, BUDGET_PIXELS, (int64_t)layout.width * layout.height * layout.layers,
                         position) ||
        !asc_level_spend(load, BUDGET_CELLS, (int64_t)layout.columns * layout.rows * layout.frames,
                         position)) {
        return false;
    }
    use->shape = (float)layout.frame_width / (float)layout.frame_height *
                 (layout.is_png ? 1 : options->cell_aspect);
    use->owned = asc_image_unpack(&layout, &load->allocator, load->error);
    return check_image(load, use->owned != NULL, file, position);
}

static bool read_image(loader *load, const asc_image_options *options, art_use *use) {
    named_file file;
    const bool was_read = asc_level_open_file(load, use->word, ASC_IMAGE_MAX_BYTES, &file) &&
                          unpack_image(load, &file, options, use);
    asc_release(&load->allocator, file.block);
    return was_read;
}

static bool find_art(loader *load, const statement *given, const asc_image_options *options,
                     art_use *use) {
    if (use->word != NULL) {
        *use->art = asc_map_art(load->map, use->word->text, NULL);
        if (*use->art == NULL && strpbrk(use->word->text, "./\\") != NULL) {
            const bool was_read = read_image(load, options, use);
            *use->art = use->owned;
            return was_read;
        }
        if (*use->art == NULL && !asc_is_keyword(use->word->text, "none")) {
            return asc_level_fail_unknown(load, use->word, "art");
        }
    }
    return asc_level_spend_art(load, *use->art, given->start);
}

static bool refuse_image_options(const loader *load, const statement *given) {
    for (int32_t i = 0; i < given->option_count; i++) {
        const option *row = asc_level_find_option(image_options, &given->options[i]);
        if (row != NULL) {
            return asc_fail_at(load->error, given->options[i].start,
                               "'%s' says how to read an image file, and this line names none",
                               row->name);
        }
    }
    return true;
}

bool asc_level_read_with_art(loader *load, const statement *given, const art_taker *taker,
                             void *target, art_use uses[MAX_ART_USES]) {
    asc_image_options options;
    bool going = read_options(load, given, (option_set){taker->options, target},
                              (option_set){taker->art, uses}, &options);
    options.ramp = options.ramp != NULL ? options.ramp : taker->glyphs;
    bool has_image = false;
    for (int32_t i = 0; going && i < MAX_ART_USES && uses[i].art != NULL; i++) {
        going = find_art(load, given, &options, &uses[i]);
        has_image = has_image || uses[i].owned != NULL;
    }
    return going && (has_image || refuse_image_options(load, given));
}

void asc_level_drop_art(art_use uses[MAX_ART_USES]) {
    for (int32_t i = 0; i < MAX_ART_USES; i++) {
        asc_art_destroy(uses[i].owned);
    }
}

bool asc_level_image(loader *load, const statement *given, scope *within) {
    static const option file_option[] = {REQUIRED("file", WORD, art_use, word), {0}};
    (void)within;
    art_use use = {0};
    asc_image_options options;
    return asc_level_spend(load, BUDGET_DEFINITIONS, 1, given->start) &&
           read_options(load, given, (option_set){0}, (option_set){file_option, &use}, &options) &&
           read_image(load, &options, &use) &&
           asc_level_check(
               load, asc_map_adopt_art(load->map, given->argument->text, use.owned, load->error),
               given->start);
}

// What all placing statements share: repeats, frames and cost. A piece knows its whole cost before
// its first copy is added, so a level that asks for too much is refused at once.
#include "formats/level/pieces.h"

#include "base/values.h"
#include "formats/level/scope.h"

#include <math.h>

typedef struct repeat_words {
    const asc_word *repeat, *step;
} repeat_words;

static const option repeat_options[] = {
    OPTION("repeat", WORD, repeat_words, repeat), OPTION("step", WORD, repeat_words, step), {0}};

bool asc_level_is_repeat_option(const asc_word *word) {
    return asc_level_find_option(repeat_options, word) != NULL;
}

static bool read_repeat(const loader *load, repeat_words words, piece *made) {
    if (words.repeat == NULL && words.step == NULL) {
        return true;
    }
    if (words.repeat == NULL || words.step == NULL) {
        return asc_fail_at(load->error,
                           words.step != NULL ? words.step->start : words.repeat->start,
                           "'repeat' and 'step' must be given together");
    }
    float counts[2] = {0, NAN};
    if (!asc_word_vector(words.repeat, counts, 1, 2, load->error) ||
        !asc_word_position(words.step, &made->column_step, load->error)) {
        return false;
    }
    if (isnan(counts[1])) {
        counts[1] = 1;
    } else {
        made->row_step = made->column_step.y;
        made->column_step.y = 0;
    }
    for (int32_t i = 0; i < 2; i++) {
        if (counts[i] < 1 || counts[i] != floorf(counts[i])) {
            return asc_fail_at(load->error, asc_text_position(words.repeat),
                               "expected whole numbers from 1 up, not '%.40s'", words.repeat->text);
        }
        // Any count past the limit is refused alike, so the cost need never overflow.
        counts[i] = fminf(counts[i], ASC_LEVEL_MAX_PIECES + 1);
    }
    made->columns = (int32_t)counts[0];
    made->rows = (int32_t)counts[1];
    return true;
}

bool asc_level_read_piece(loader *load, const statement *given, bool in_prop, piece *made) {
    const piece_type *type = given->type->piece;
    *made = (piece){.source = *given, .type = type, .columns = 1, .rows = 1, .cost = 1};
    if (type->start != NULL) {
        type->start(made);
    }
    // A thing's table takes any option at all, so it must come last.
    repeat_words words = {0};
    const option_set sets[MAX_OPTION_SETS] = {{type->repeats ? repeat_options : NULL, &words},
                                              {type->options, made}};
    if (!asc_level_read_options(load, given, sets) || !read_repeat(load, words, made) ||
        (type->finish != NULL && !type->finish(load, made))) {
        return false;
    }
    made->cost *= (int64_t)made->columns * made->rows;
    return asc_level_afford(load, BUDGET_PIECES, made->cost, given->start) &&
           (in_prop || type->stand_alone == NULL || type->stand_alone(load, made));
}

frame asc_level_copy_frame(const piece *placed, int32_t copy, frame outer) {
    const int32_t column = copy % placed->columns;
    const int32_t row = copy / placed->columns;
    frame own = placed->own;
    own.origin.x += (float)column * placed->column_step.x;
    own.origin.y += (float)column * placed->column_step.y + (float)row * placed->row_step;
    own.origin.z += (float)column * placed->column_step.z;
    return frame_within(frame_within(outer, placed->holder), own);
}

bool asc_level_add_copies(loader *load, const piece *placed, frame outer, const swap_chain *swaps) {
    for (int32_t copy = 0; copy < placed->columns * placed->rows; copy++) {
        if (!placed->type->add(load, placed, asc_level_copy_frame(placed, copy, outer), swaps)) {
            return false;
        }
    }
    return true;
}

bool asc_level_place_piece(loader *load, const piece *placed, frame outer) {
    return asc_level_spend(load, BUDGET_PIECES, placed->cost, placed->source.start) &&
           asc_level_add_copies(load, placed, outer, NULL);
}

bool asc_level_piece(loader *load, const statement *given, scope *within) {
    piece made;
    if (!asc_level_read_piece(load, given, within->in_prop, &made)) {
        return false;
    }
    if (!within->in_prop) {
        return asc_level_place_piece(load, &made, within->frame);
    }
    made.holder = within->frame;
    return asc_level_spend(load, BUDGET_PIECES, 1, given->start) &&
           LOADER_APPEND(load, prop_pieces, made);
}

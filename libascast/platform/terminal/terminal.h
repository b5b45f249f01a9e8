// The inside of the terminal display, shared by its input and its output.
#ifndef ASC_PLATFORM_TERMINAL_TERMINAL_H
#define ASC_PLATFORM_TERMINAL_TERMINAL_H

#include <ascast/ansi.h>

#include "platform/display/display.h"
#include "platform/terminal/aim.h"
#include "platform/terminal/decoder.h"
#include "platform/terminal/holds.h"
#include "platform/terminal/pacing.h"
#include "platform/terminal/traits.h"

enum { LABEL_BYTES = 4 };

typedef struct terminal_output {
    asc_cells *picture; // the newest, with its layers merged
    bool is_owed;       // it has not been sent
    asc_ansi *encoder;
    int32_t colours;              // the encoder's
    const char *frame, *question; // what is still to be written of each, in this order
    size_t frame_size, question_size;
    link_pacing link;
    bool answers_status;
    double asked_time;
    bool is_recounting; // answers are overdue, and no frame goes until the attributes come back
    asc_error failure;  // of a frame that was sent late, for the next present to report
} terminal_output;

typedef struct asc_terminal {
    int device;
    bool has_custody;
    terminal_traits traits;
    terminal_output output;

    terminal_decoder decoder;
    double heard_time;
    bool has_answered;    // the last of the first questions
    bool knows_key_flags; // it speaks the kitty protocol
    bool sends_releases;
    key_holds holds;
    char labels[ASC_KEY_ESCAPE][LABEL_BYTES]; // of the keys that have been pressed

    pointer_aim aim;
    bool has_mouse, click_captures;
} asc_terminal;

// Reads what has come. True if the player did anything.
bool asc_terminal_read(asc_display *display, asc_input *input);

void asc_terminal_release_keys(asc_display *display, asc_input *input);
void asc_terminal_capture_mouse(asc_display *display, bool captured);
const char *asc_terminal_key_label(asc_display *display, asc_key key);

// Asks what the terminal can do.
void asc_terminal_ask(asc_terminal *terminal);

asc_status asc_terminal_present(asc_display *display, const asc_layer *layers, int32_t count,
                                asc_error *error);

// Writes what the link has room for, without waiting. True if part of a frame is left.
bool asc_terminal_send(asc_display *display);

// Has the next frame drawn and sent whole.
void asc_terminal_repaint(asc_display *display);

// Drops the rest of a frame, after finishing the sequence or the run of glyphs that it is in.
void asc_terminal_cut_frame(asc_terminal *terminal);

#endif

// Passes the terminal's reports on: keys, mouse and focus to an asc_input, answers to the output.
#include "platform/system/clock.h"
#include "platform/terminal/custody.h"
#include "platform/terminal/terminal.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

// A flood of input is spread over several frames.
enum { READ_BYTES = 4096 };

// The kitty flags for releases and for all keys as sequences.
enum { FLAGS_FOR_RELEASES = 2 | 8 };

void asc_terminal_release_keys(asc_display *display, asc_input *input) {
    asc_terminal *terminal = display->own;
    asc_holds_release(&terminal->holds, input);
    asc_input_release_all(input);
    terminal->aim = (pointer_aim){0};
}

// The letter on the key counts, or its place if the alphabet is another. False for other chords.
static bool obey_control_key(asc_display *display, const terminal_report *report) {
    const int32_t letter =
        report->character > 0 && report->character <= '~' ? report->character : report->key;
    int number = 0;
    switch (letter) {
    case 'l':
    case 'L':
        asc_terminal_repaint(display);
        return true;
    case 'c':
    case 'C':
        number = SIGINT;
        break;
    case 'z':
    case 'Z':
        number = SIGTSTP;
        break;
    case '\\':
        number = SIGQUIT;
        break;
    default:
        return false;
    }
    asc_terminal_cut_frame(display->own);
    asc_terminal_repaint(display);
    asc_custody_signal(number);
    return true;
}

// In capitals where that is simple, and in UTF-8. Alphabets take at most two bytes.
static void learn_label(asc_terminal *terminal, const terminal_report *report) {
    const int32_t code = report->character;
    if (report->key <= ' ' || report->key >= ASC_KEY_ESCAPE || code == 0 || code >= 0x800) {
        return;
    }
    char *label = terminal->labels[report->key];
    if (code < 0x80) {
        *label++ = (char)(code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code);
    } else {
        *label++ = (char)(0xC0 | code >> 6);
        *label++ = (char)(0x80 | (code & 0x3F));
    }
    *label = '\0';
}

static void on_key(asc_display *display, asc_input *input, const terminal_report *report,
                   double now) {
    asc_terminal *terminal = display->own;
    const bool is_press = report->change == KEY_PRESSED;
    if (!is_press && !terminal->sends_releases) {
        terminal->sends_releases = true;
        asc_holds_release(&terminal->holds, input);
    }
    const bool has_control = (report->modifiers & WITH_CONTROL) != 0;
    if (is_press && has_control && obey_control_key(display, report)) {
        return;
    }
    learn_label(terminal, report);
    if (!terminal->sends_releases) {
        if (report->key != ASC_NONE && (!has_control || report->character == 0)) {
            asc_strokes_add(&terminal->holds.strokes, report->key,
                            (report->modifiers & WITH_SHIFT) != 0, now);
        }
    } else if (report->change != KEY_REPEATED) {
        asc_input_set_key(input, report->key, is_press);
    }
}

static void on_mouse(asc_display *display, asc_input *input, const terminal_report *report,
                     double now) {
    asc_terminal *terminal = display->own;
    const asc_vec2 place = {
        report->column < display->columns ? ((float)report->column + 0.5F) / (float)display->columns
                                          : 1,
        report->row < display->rows ? ((float)report->row + 0.5F) / (float)display->rows : 1};
    const bool is_free = (display->state & ASC_DISPLAY_IS_MOUSE_FREE) != 0;
    const bool is_wheel = report->key == ASC_MOUSE_WHEEL_UP || report->key == ASC_MOUSE_WHEEL_DOWN;
    const bool is_press = report->key != ASC_NONE && report->change == KEY_PRESSED;
    terminal->has_mouse = true;
    if (is_free) {
        asc_input_set_pointer(input, place);
    } else if ((display->state & ASC_DISPLAY_IS_UNFOCUSED) == 0) {
        asc_input_add_motion(input, asc_aim_move(&terminal->aim, place, now));
    }
    if (is_free && is_press && !is_wheel && terminal->click_captures &&
        !display->keeps_mouse_free) {
        asc_terminal_capture_mouse(display, true);
        return;
    }
    asc_input_set_key(input, report->key, is_press);
    if (is_wheel) {
        asc_input_set_key(input, report->key, false);
    }
}

static void on_answer(asc_display *display, const terminal_report *report, double now) {
    asc_terminal *terminal = display->own;
    asc_custody_expect_answers();
    if (report->kind == REPORT_STATUS) {
        terminal->output.answers_status = true;
        asc_link_answered(&terminal->output.link, now);
    } else if (report->kind == REPORT_ATTRIBUTES) {
        if (!terminal->has_answered || terminal->output.is_recounting) {
            asc_link_forget(&terminal->output.link);
        }
        terminal->has_answered = true;
        terminal->output.is_recounting = false;
    } else if (report->kind == REPORT_KEY_FLAGS) {
        terminal->knows_key_flags = true;
        terminal->sends_releases = (report->value & FLAGS_FOR_RELEASES) == FLAGS_FOR_RELEASES;
    } else if (terminal->traits.is_guess) {
        terminal->traits.colours = ASC_COLOURS_24_BIT;
        asc_terminal_repaint(display);
    }
}

// True if it came from the player.
static bool on_report(asc_display *display, asc_input *input, const terminal_report *report,
                      double now) {
    // A press shows that the focus is here, even if word of that was lost.
    if (report->change == KEY_PRESSED && report->key != ASC_NONE &&
        report->key < ASC_MOUSE_WHEEL_UP) {
        asc_set_display_state(display, ASC_DISPLAY_IS_UNFOCUSED, false);
    }
    switch (report->kind) {
    case REPORT_NOTHING:
        return false;
    case REPORT_KEY:
        on_key(display, input, report, now);
        return true;
    case REPORT_MOUSE:
        on_mouse(display, input, report, now);
        return true;
    case REPORT_FOCUS:
        asc_set_display_state(display, ASC_DISPLAY_IS_UNFOCUSED, report->value == 0);
        if (report->value == 0) {
            asc_terminal_release_keys(display, input);
        }
        return true;
    default:
        on_answer(display, report, now);
        return false;
    }
}

bool asc_terminal_read(asc_display *display, asc_input *input) {
    asc_terminal *terminal = display->own;
    uint8_t bytes[READ_BYTES];
    const ssize_t count = read(terminal->device, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        asc_set_display_state(display, ASC_DISPLAY_IS_CLOSED, true);
    }
    const double now = asc_clock_seconds();
    bool has_acted = false;
    for (ssize_t index = 0; index < count; index++) {
        terminal_report reports[MOST_REPORTS_A_BYTE];
        const int32_t complete = asc_decode_byte(&terminal->decoder, bytes[index], reports);
        for (int32_t report = 0; report < complete; report++) {
            has_acted |= on_report(display, input, &reports[report], now);
        }
        terminal->heard_time = now;
    }
    // With releases, the Esc key is a sequence too, so the rest of one is always on its way.
    if (now - terminal->heard_time > asc_decoder_patience(&terminal->decoder) &&
        !(terminal->sends_releases && terminal->decoder.state == AFTER_ESCAPE)) {
        const terminal_report last = asc_decoder_give_up(&terminal->decoder);
        has_acted |= on_report(display, input, &last, now);
    }
    if (input != NULL) {
        const int32_t waiting = terminal->holds.strokes.count;
        asc_holds_update(&terminal->holds, input, display->is_in_menu, now);
        has_acted |= terminal->holds.strokes.count != waiting;
    }
    asc_input_add_motion(input, asc_aim_push(&terminal->aim, now));
    return has_acted;
}

void asc_terminal_capture_mouse(asc_display *display, bool captured) {
    asc_terminal *terminal = display->own;
    asc_set_display_state(display, ASC_DISPLAY_IS_MOUSE_FREE, !captured);
    terminal->aim = (pointer_aim){0};
}

const char *asc_terminal_key_label(asc_display *display, asc_key key) {
    const asc_terminal *terminal = display->own;
    if (key >= ASC_MOUSE_LEFT) {
        return terminal->has_mouse && !asc_key_is_gamepad(key) ? asc_key_name(key) : NULL;
    }
    const bool is_silent =
        (key >= ASC_KEY_LEFT_SHIFT && key <= ASC_KEY_PAUSE) || key >= ASC_KEYPAD_0;
    if (is_silent && !terminal->sends_releases) {
        return key == ASC_KEY_LEFT_SHIFT ? "Capitals" : NULL;
    }
    return key < ASC_KEY_ESCAPE && terminal->labels[key][0] != '\0' ? terminal->labels[key]
                                                                    : asc_key_name(key);
}

// What a terminal sends, through the decoder to an asc_input and a player's command. The bytes come
// down a pipe, on a made-up clock; a few that no terminal sends stand for a pause or a menu.
#include "platform/terminal/terminal.h"
#include "fuzz/fuzz.h"
#include "platform/system/clock.h"
#include "platform/terminal/custody.h"

#include <ascast/menu.h>
#include <ascast/steering.h>

#include <fcntl.h>
#include <math.h>
#include <unistd.h>

enum { FIRST_PAUSE = 0xF8, TOGGLE_MENU = 0xFE, TOGGLE_CAPTURE = 0xFF, MOST_BYTES = 4096 };
static const double pause_seconds[] = {0, 0.016, 0.033, 0.1, 0.5, 6, 0, 0};

static double now;

// These stand in for the rest of the terminal display. Above all, Ctrl-C must signal nothing.
double asc_clock_seconds(void) {
    return now;
}

void asc_custody_signal(int number) {
    (void)number;
}

void asc_custody_expect_answers(void) {
}

void asc_terminal_cut_frame(asc_terminal *terminal) {
    (void)terminal;
}

void asc_terminal_repaint(asc_display *display) {
    (void)display;
}

// The ends to read and to write.
static const int *line(void) {
    static int ends[2];
    if (ends[1] == 0) {
        REQUIRE(pipe(ends) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0);
    }
    return ends;
}

static asc_input *make_input(void) {
    static const asc_action actions[] = {{"fire", ASC_BUTTON_GAME, {'X', ASC_MOUSE_LEFT}},
                                         {"map", 0, {'M'}}};
    asc_input *input = asc_input_create(NULL, NULL);
    asc_input_add_steering_actions(input, NULL);
    asc_input_add_menu_actions(input, NULL);
    asc_input_add_actions(input, actions, 2, NULL);
    return input;
}

static void pause_for(asc_display *display, uint8_t pause) {
    now += pause_seconds[pause - FIRST_PAUSE];
    display->is_in_menu ^= pause == TOGGLE_MENU;
    if (pause == TOGGLE_CAPTURE) {
        asc_terminal_capture_mouse(display, (display->state & ASC_DISPLAY_IS_MOUSE_FREE) != 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    asc_terminal terminal = {.device = line()[0], .click_captures = true, .traits.is_guess = true};
    asc_display display = {
        .own = &terminal, .width = 640, .height = 384, .columns = 80, .rows = 24};
    asc_input *input = make_input();
    asc_steering steering;
    asc_steering_init(&steering, sizeof steering);
    now = 100;
    for (size_t start = 0, end = 0; start < length && length <= MOST_BYTES; start = ++end) {
        while (end < length && bytes[end] < FIRST_PAUSE) {
            end++;
        }
        REQUIRE(end == start ||
                write(line()[1], bytes + start, end - start) == (ssize_t)(end - start));
        asc_terminal_read(&display, input);
        asc_input_tick(input);
        const asc_command command = asc_steering_command(&steering, input);
        REQUIRE(isfinite(command.yaw + command.pitch + command.forward + command.right));
        pause_for(&display, end < length ? bytes[end] : FIRST_PAUSE);
    }
    REQUIRE((display.state & ASC_DISPLAY_IS_CLOSED) == 0);
    for (asc_key key = 0; key < ASC_KEY_ESCAPE; key++) {
        require_printable(terminal.labels[key]);
    }
    asc_input_destroy(input);
    return 0;
}

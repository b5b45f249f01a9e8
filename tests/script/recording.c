// Recordings: what a recorder writes, and that a script gives it back bit for bit.
#include "base/lines.h"
#include "base/trig.h"
#include "formats/scratch.h"
#include "support/budget.h"
#include "support/suite.h"

#include <ascast/hash.h>
#include <ascast/random.h>
#include <ascast/recorder.h>

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define LEGEND "\n# play TICKS YAW PITCH FORWARD RIGHT [ACTION+...]\n"

enum { FIRE = ASC_BUTTON_GAME, ALL_BUTTONS = ASC_BUTTON_RUN | ASC_BUTTON_JUMP | FIRE };
enum { HOUR = 3600 * ASC_TICKS_PER_SECOND };

static char text[ASC_LINES_MAX_BYTES + 1];
static size_t text_length;
static asc_steering steering;
static asc_script_host host;
static asc_recorder *recorder;
static asc_error failure;
static uint64_t recorded_hash, played_hash, dice;
static int played_ticks;

static asc_status keep_text(void *user, const char *more, size_t length, asc_error *error) {
    (void)user;
    (void)error;
    memcpy(text + text_length, more, length);
    text_length += length;
    text[text_length] = '\0';
    return ASC_OK;
}

static uint64_t hash_so_far(void *user) {
    (void)user;
    return played_hash;
}

static void set_up(void) {
    asc_steering_init(&steering, sizeof steering);
    asc_script_host_init(&host, sizeof host);
    host.input = asc_input_create(NULL, NULL);
    asc_input_add_steering_actions(host.input, NULL);
    asc_input_set_button(host.input,
                         asc_input_add_actions(host.input, &(asc_action){.name = "fire"}, 1, NULL),
                         FIRE);
    host.steering = &steering;
    host.hash = hash_so_far;
    text_length = recorded_hash = dice = 0;
    recorder = asc_recorder_create(keep_text, NULL, host.input, NULL, NULL);
}

static void tear_down(void) {
    asc_recorder_destroy(recorder);
    asc_input_destroy(host.input);
}

static asc_status record(asc_command command, int ticks) {
    asc_status status = ASC_OK;
    for (int tick = 0; tick < ticks && status == ASC_OK; tick++) {
        status = asc_recorder_add_tick(recorder, &command, &failure);
        recorded_hash = asc_hash(recorded_hash, &command, sizeof command);
    }
    return status;
}

static asc_status do_nothing(void *user, asc_script *script, asc_error *error) {
    (void)user;
    (void)script;
    (void)error;
    return ASC_OK;
}

// Plays a script and frees it.
static asc_status play(asc_script *script) {
    played_hash = played_ticks = 0;
    if (script == NULL) {
        return failure.status;
    }
    asc_script_add_command(script, "summon NAME", do_nothing, NULL);
    asc_status status = asc_script_advance(script, &host, &failure);
    for (; !asc_script_is_over(script); status = asc_script_advance(script, &host, &failure)) {
        asc_input_tick(host.input);
        asc_command command;
        if (!asc_script_recorded_command(script, &command)) {
            command = asc_steering_command(&steering, host.input);
        }
        asc_recorder_add_tick(host.recorder, &command, NULL);
        played_hash = asc_hash(played_hash, &command, sizeof command);
        played_ticks++;
    }
    asc_script_destroy(script);
    return status;
}

static asc_script *script_of(const char *source) {
    return asc_script_parse("r", source, strlen(source), NULL, &failure);
}

static void finish_and_play(void) {
    ck_assert_int_eq(asc_recorder_finish(recorder, recorded_hash, NULL), ASC_OK);
    ck_assert_msg(play(script_of(text)) == ASC_OK, "%s", failure.message);
    ck_assert_uint_eq(played_hash, recorded_hash);
}

START_TEST(a_recording_is_a_header_then_merged_ticks_then_a_hash) {
    asc_recorder_add_setup(recorder, "level", "my \"own\".level", NULL);
    record((asc_command){.forward = 1, .yaw = 90 * ASC_RADIANS_PER_DEGREE}, 20);
    record((asc_command){ASC_BUTTON_RUN | FIRE, -0.25F, 0.1F, 0, -12.5F * ASC_RADIANS_PER_DEGREE},
           1);
    record((asc_command){0}, ASC_RECORDER_MAX_RUN + 1);
    asc_recorder_finish(recorder, 0xABC, NULL);
    ck_assert_str_eq(text, "recording 1\nsetup level \"my \\\"own\\\".level\"\n" LEGEND
                           "play 20 90 0 1 0\nplay 1 0 -12.5 -0.25 0.1 run+fire\n"
                           "play 300 0 0 0 0\nplay 1 0 0 0 0\nend 0000000000000abc\n");
    ck_assert_int_eq(record((asc_command){0}, 1), ASC_ERROR_STATE);
}
END_TEST

static float any_float(void) {
    const uint32_t bits = asc_random_bits(&dice);
    float number = 0;
    memcpy(&number, &bits, sizeof number);
    return isfinite(number) ? number : 0;
}

START_TEST(any_finite_command_comes_back_bit_for_bit) {
    const float edges[] = {0, -0.0F, FLT_MAX, -FLT_MAX, FLT_MIN, FLT_TRUE_MIN, 2 * ASC_PI};
    for (size_t index = 0; index < sizeof edges / sizeof *edges; index++) {
        record((asc_command){0, edges[index], edges[index], edges[index], edges[index]}, 1);
    }
    for (int tick = 0; tick < 20000; tick++) {
        record((asc_command){asc_random_bits(&dice) & ALL_BUTTONS, any_float(), any_float(),
                             any_float(), any_float()},
               1);
    }
    finish_and_play();
}
END_TEST

static asc_command restless_command(void) {
    return (asc_command){ALL_BUTTONS, asc_random_between(&dice, -1, 1),
                         asc_random_between(&dice, -1, 1), asc_random_between(&dice, 0, 6),
                         asc_random_between(&dice, -1, 0)};
}

START_TEST(an_hour_in_which_mouse_and_stick_never_rest_fits) {
    for (int tick = 0; tick < HOUR; tick++) {
        record(restless_command(), 1);
    }
    finish_and_play();
    ck_assert_int_eq(played_ticks, HOUR);
}
END_TEST

START_TEST(a_recording_stops_while_it_can_still_be_played) {
    while (record(restless_command(), 1) == ASC_OK) {
    }
    ck_assert_int_eq(failure.status, ASC_ERROR_LIMIT);
    ck_assert_int_eq(play(script_of(text)), ASC_OK);
    ck_assert_int_gt(played_ticks, HOUR);
}
END_TEST

START_TEST(a_script_is_recorded_with_what_it_does_between_ticks) {
    host.recorder = recorder;
    host.shot = do_nothing;
    play(script_of("turn 90\nhold forward 2\nsummon \"big cat\"\nshot a.png\nhold forward 1"));
    asc_recorder_finish(recorder, 1, NULL);
    ck_assert_str_eq(text, "recording 1\n" LEGEND "turn 90\nplay 2 90 0 1 0\nsummon \"big cat\"\n"
                           "play 1 90 0 1 0\nend 0000000000000001\n");
}
END_TEST

START_TEST(the_view_turns_the_short_way_through_a_recorded_tick) {
    play(script_of("play 1 350 0 0 0\nplay 1 10 4 0 0"));
    const asc_vec2 look = asc_steering_look(&steering, host.input, 0.75F);
    ck_assert_float_eq_tol(look.x, 5 * ASC_RADIANS_PER_DEGREE, 1e-5F);
    ck_assert_float_eq_tol(look.y, 3 * ASC_RADIANS_PER_DEGREE, 1e-5F);
}
END_TEST

static asc_status take_seed(void *user, asc_script *script, asc_error *error) {
    ck_assert_str_eq(asc_script_word(script, 0), "seed");
    return asc_script_number(script, 1, user, error);
}

START_TEST(the_setup_is_read_before_play_and_its_faults_have_a_place) {
    float seed = 0;
    asc_script *script = script_of("RECORDING 1\r\nSetup seed 7\r\nsetup seed many\r\nwait 1");
    ck_assert_int_eq(asc_script_run_setup(script, take_seed, &seed, &failure), ASC_ERROR_FORMAT);
    ck_assert(seed == 7 && strstr(failure.message, "r:3:12: expected a number") != NULL);
    ck_assert(play(script) == ASC_OK && played_ticks == 1);
}
END_TEST

static const struct {
    const char *script, *start;
    asc_status status;
} faults[] = {
    {"recording 2\nwarp 9", "r:1:11: this is a version 2 recording", ASC_ERROR_FORMAT},
    {"recording", "r:1:1: expected 'recording VERSION'", ASC_ERROR_FORMAT},
    {"recording 1\nsetup seed", "r:2:1: expected 'setup NAME VALUE'", ASC_ERROR_FORMAT},
    {"play 1 0 0 0 0 forward", "r:1:16: 'forward' is no button", ASC_ERROR_FORMAT},
    {"play 1 0 0 0 0 run+fly", "r:1:20: there is no action called 'fly'", ASC_ERROR_FORMAT},
    {"play 1 0,5 0 0 0", "r:1:8: expected a number", ASC_ERROR_FORMAT},
    {"end 12", "r:1:5: expected 16 hexadecimal digits", ASC_ERROR_FORMAT},
    {"end 00000000000000Ff",
     "r:1:5: the ending differs: the recording ended on hash 00000000000000Ff, and this play on "
     "0000000000000000",
     ASC_ERROR_STATE},
};

START_TEST(a_fault_in_a_recording_names_its_place_and_cause) {
    ck_assert_int_eq(play(script_of(faults[_i].script)), faults[_i].status);
    failure.message[strlen(faults[_i].start)] = '\0';
    ck_assert_str_eq(failure.message, faults[_i].start);
}
END_TEST

START_TEST(what_cannot_be_played_back_is_refused) {
    ck_assert_int_eq(record((asc_command){.yaw = NAN}, 1), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(record((asc_command){.buttons = FIRE << 1}, 1), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_recorder_add_setup(recorder, "level", "a\nb", NULL), ASC_ERROR_ARGUMENT);
    ck_assert_str_eq(text, "recording 1\n");
    ck_assert_int_eq(asc_recorder_finish(NULL, 0, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_ptr_null(asc_recorder_open("missing/folder.txt", host.input, NULL, &failure));
    ck_assert_ptr_nonnull(strstr(failure.message, "cannot write missing/folder.txt"));
}
END_TEST

START_TEST(a_file_can_be_played_while_it_is_written_and_after_the_disk_fills) {
    asc_recorder_destroy(recorder);
    recorder = asc_recorder_open("cut.recording", host.input, NULL, NULL);
    record(restless_command(), 5);
    record(restless_command(), 1);
    asc_script *script = asc_script_load("cut.recording", NULL, &failure);
    ck_assert(script != NULL && !asc_script_has_end(script));
    ck_assert(play(script) == ASC_OK && played_ticks == 5);

    fill_disk(1000 + _i);
    while (record(restless_command(), 1) == ASC_OK) {
    }
    free_disk();
    ck_assert_int_eq(asc_recorder_finish(recorder, 0, NULL), ASC_ERROR_FILE);
    ck_assert_int_eq(play(asc_script_load("cut.recording", NULL, &failure)), ASC_OK);
    ck_assert_int_gt(played_ticks, 15);
    remove("cut.recording");
}
END_TEST

static bool record_a_little(const asc_allocator *allocator, asc_error *error) {
    asc_recorder *other = asc_recorder_open("/dev/null", host.input, allocator, error);
    const bool is_done = other != NULL && asc_recorder_finish(other, 0, error) == ASC_OK;
    asc_recorder_destroy(other);
    return is_done;
}

START_TEST(a_recorder_allocates_only_at_its_start) {
    refuse_each_request(record_a_little);
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    asc_recorder *other = asc_recorder_create(keep_text, NULL, host.input, &allocator, NULL);
    const int32_t requests = counts.requests;
    for (int tick = 0; tick < 100; tick++) {
        const asc_command command = restless_command();
        asc_recorder_add_tick(other, &command, NULL);
    }
    ck_assert_int_eq(counts.requests, requests);
    asc_recorder_destroy(other);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_recording_is_a_header_then_merged_ticks_then_a_hash);
    tcase_add_test(tests, any_finite_command_comes_back_bit_for_bit);
    tcase_add_test(tests, an_hour_in_which_mouse_and_stick_never_rest_fits);
    tcase_add_test(tests, a_recording_stops_while_it_can_still_be_played);
    tcase_add_test(tests, a_script_is_recorded_with_what_it_does_between_ticks);
    tcase_add_test(tests, the_view_turns_the_short_way_through_a_recorded_tick);
    tcase_add_test(tests, the_setup_is_read_before_play_and_its_faults_have_a_place);
    tcase_add_loop_test(tests, a_fault_in_a_recording_names_its_place_and_cause, 0,
                        sizeof faults / sizeof *faults);
    tcase_add_test(tests, what_cannot_be_played_back_is_refused);
    tcase_add_loop_test(tests, a_file_can_be_played_while_it_is_written_and_after_the_disk_fills, 0,
                        30);
    tcase_add_test(tests, a_recorder_allocates_only_at_its_start);
    return "recording";
}

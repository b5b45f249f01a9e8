// Scripts and recordings. One that parses plays in a small level for a bounded number of ticks, and
// is recorded meanwhile; the recording must parse too.
#include "fuzz/fuzz.h"

#include <ascast/ascast.h>

#include <math.h>
#include <string.h>

enum { MOST_TICKS = 120, MOST_RECORDED_BYTES = 1 << 16 };

static const char level_text[] = "ascast 1\narea size=8,8\narea at=5,0 size=3,3 raise=0.3\n"
                                 "box at=2,5\nmark spawn at=1,1\nmark corner at=7,7 yaw=west\n";

typedef struct stage {
    asc_controller player;
    asc_steering steering;
    asc_script_host host;
    char recorded[MOST_RECORDED_BYTES];
    size_t recorded_length;
} stage;

static const asc_map *level(void) {
    static asc_map *map;
    if (map == NULL) {
        asc_level_text text;
        asc_level_text_init(&text, sizeof text);
        text.text = level_text;
        map = asc_level_parse(&text, NULL);
    }
    return map;
}

// Stands for `shot`, which must write no file, and for any command of a program's own.
static asc_status read_arguments(void *user, asc_script *script, asc_error *error) {
    (void)user;
    float number = 0;
    const char *first = asc_script_word(script, 0);
    require_printable(first != NULL && strchr(first, '\t') == NULL ? first : "");
    const char *second = asc_script_word(script, 1);
    return second != NULL && *second <= '9' ? asc_script_number(script, 1, &number, error) : ASC_OK;
}

static uint64_t hash(void *user) {
    (void)user;
    return 0;
}

static asc_status resize(void *user, int32_t width, int32_t height, asc_error *error) {
    (void)user;
    return width < height ? asc_error_set(error, ASC_ERROR_ARGUMENT, "too tall") : ASC_OK;
}

static asc_status keep(void *user, const char *text, size_t length, asc_error *error) {
    stage *set = user;
    if (length > sizeof set->recorded - set->recorded_length) {
        return asc_error_set(error, ASC_ERROR_FILE, "the disk is full");
    }
    memcpy(set->recorded + set->recorded_length, text, length);
    set->recorded_length += length;
    return ASC_OK;
}

static void set_up(stage *set) {
    static const asc_action actions[] = {{"fire", ASC_BUTTON_GAME, {'X'}}, {"map", 0, {'M'}}};
    asc_script_host *host = &set->host;
    asc_controller_init(&set->player, sizeof set->player);
    asc_steering_init(&set->steering, sizeof set->steering);
    asc_script_host_init(host, sizeof *host);
    set->recorded_length = 0;
    host->input = asc_input_create(NULL, NULL);
    asc_input_add_steering_actions(host->input, NULL);
    asc_input_add_actions(host->input, actions, 2, NULL);
    host->steering = &set->steering;
    host->map = level();
    host->player = &set->player;
    host->shot = host->state = read_arguments;
    host->hash = hash;
    host->screen = resize;
    host->user = set;
    host->recorder = asc_recorder_create(keep, set, host->input, NULL, NULL);
    REQUIRE(asc_steering_go_to(host->steering, host->player, host->map, "spawn", NULL) == ASC_OK);
}

static asc_status tick(stage *set, const asc_script *script, asc_error *error) {
    asc_input_tick(set->host.input);
    asc_command command;
    if (!asc_script_recorded_command(script, &command)) {
        command = asc_steering_command(&set->steering, set->host.input);
    }
    const asc_status status = asc_controller_step(&set->player, set->host.map, &command, error);
    REQUIRE(isfinite(set->player.eye.x + set->player.eye.y + set->player.eye.z));
    REQUIRE(isfinite(set->steering.yaw + set->steering.pitch));
    REQUIRE(asc_body_fits(&set->player.body, set->host.map, set->player.body.position));
    return status != ASC_OK ? status : asc_recorder_add_tick(set->host.recorder, &command, error);
}

static asc_status play(stage *set, asc_script *script, asc_error *error) {
    REQUIRE(asc_script_add_command(script, "spawn KIND DISTANCE", read_arguments, NULL) == ASC_OK);
    asc_status status = asc_script_run_setup(script, read_arguments, set, error);
    for (int32_t ticks = 0; status == ASC_OK && ticks < MOST_TICKS; ticks++) {
        status = asc_script_advance(script, &set->host, error);
        if (asc_script_is_over(script)) {
            break;
        }
        status = tick(set, script, error);
    }
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    static stage set;
    asc_error error = {0};
    asc_script *script = asc_script_parse("script", (const char *)bytes, length, NULL, &error);
    if (script == NULL) {
        require_explained(&error);
        return 0;
    }
    set_up(&set);
    if (play(&set, script, &error) != ASC_OK) {
        require_explained(&error);
    }
    asc_recorder_finish(set.host.recorder, 0, NULL);
    asc_script *again =
        asc_script_parse("recording", set.recorded, set.recorded_length, NULL, NULL);
    REQUIRE(again != NULL);
    asc_script_destroy(again);
    asc_recorder_destroy(set.host.recorder);
    asc_input_destroy(set.host.input);
    asc_script_destroy(script);
    return 0;
}

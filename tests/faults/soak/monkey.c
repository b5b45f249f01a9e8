// Random input. Keys are held for runs of ticks and the view turns away from walls, so that the
// player gets around.
#include "faults/soak/soak.h"

#define MOST_TURN_COUNTS 12.0F
#define MOST_NOD_COUNTS 200.0F

enum {
    FINGERS = 3,
    BLOCKED_TURN_ODDS = 20,
    TURN_ODDS = 40,
    NOD_ODDS = 90,
    AIM_ODDS = 50,
    FINGER_ODDS = 400
};

// A key goes down once in `odds` ticks, for up to `most_ticks`. ASC_NONE is any key at all.
typedef struct habit {
    asc_key key;
    int32_t odds, most_ticks;
} habit;

static const habit play_habits[] = {
    {'W', 15, 300},
    {'A', 200, 60},
    {'D', 200, 60},
    {'S', 500, 40},
    {'C', 120, 10},
    {'E', 30, 3},
    {ASC_KEY_LEFT_SHIFT, 600, 200},
    {ASC_KEY_SPACE, 100, 60},
    {'X', 400, 2},
    {'R', 6000, 2},
    {ASC_KEY_TAB, 2000, 2},
    {ASC_KEY_ESCAPE, 3000, 2},
    {ASC_NONE, 60, 30},
};

static const habit menu_habits[] = {
    {ASC_KEY_DOWN, 5, 2},   {ASC_KEY_UP, 12, 2},     {ASC_KEY_LEFT, 12, 2}, {ASC_KEY_RIGHT, 12, 2},
    {ASC_KEY_ENTER, 15, 2}, {ASC_KEY_ESCAPE, 80, 2}, {ASC_NONE, 20, 2},     {ASC_MOUSE_LEFT, 40, 5},
};

static void follow(soak *trial, asc_input *input, const habit *habits, size_t count) {
    for (const habit *each = habits; each < habits + count; each++) {
        if (one_in(trial, each->odds)) {
            const asc_key key =
                each->key != ASC_NONE ? each->key : asc_random_below(&trial->random, ASC_KEY_LIMIT);
            trial->held_ticks[key] = 1 + asc_random_below(&trial->random, each->most_ticks);
            asc_input_set_key(input, key, true);
        }
    }
}

static void lift_keys(soak *trial, asc_input *input) {
    for (asc_key key = 0; key < ASC_KEY_LIMIT; key++) {
        if (trial->held_ticks[key] > 0 && --trial->held_ticks[key] == 0) {
            asc_input_set_key(input, key, false);
        }
    }
}

static asc_vec2 anywhere(soak *trial) {
    const float x = asc_random_between(&trial->random, 0, 1);
    return (asc_vec2){x, asc_random_between(&trial->random, 0, 1)};
}

static void look_about(soak *trial, asc_input *input) {
    const asc_body *body = &asc_simulation_read_player(trial->played->run->simulation)->body;
    if ((body->state & ASC_BODY_BLOCKED) != 0 && one_in(trial, BLOCKED_TURN_ODDS)) {
        trial->turning = 2 * (one_in(trial, 2) ? MOST_TURN_COUNTS : -MOST_TURN_COUNTS);
    } else if (one_in(trial, TURN_ODDS)) {
        trial->turning = asc_random_between(&trial->random, -MOST_TURN_COUNTS, MOST_TURN_COUNTS);
        trial->turning *= (float)one_in(trial, 2);
    }
    // A nod starts from level, or the view would spend its time at the floor and the ceiling.
    float nod = 0;
    if (one_in(trial, NOD_ODDS)) {
        asc_app_steering(trial->played->app)->pitch = 0;
        nod = asc_random_between(&trial->random, -MOST_NOD_COUNTS, MOST_NOD_COUNTS);
    }
    asc_input_add_motion(input, (asc_vec2){trial->turning, nod});
}

// So that some fights are won.
static void open_fire(soak *trial, asc_input *input) {
    const asc_simulation *world = trial->played->run->simulation;
    const asc_actor *foe =
        asc_simulation_read_actor(world, asc_simulation_nearest_foe(world, ASC_PLAYER));
    if (foe != NULL && kinds[foe->kind].family == FAMILY_MACHINE) {
        const asc_vec3 way =
            asc_vec3_towards(asc_simulation_read_player(world)->eye, asc_actor_centre(foe));
        asc_steering_face(asc_app_steering(trial->played->app), asc_yaw_of(way), asc_pitch_of(way));
        trial->turning = 0;
        follow(trial, input, &(habit){ASC_KEY_SPACE, 1, AIM_ODDS}, 1);
    }
}

void monkey_play(soak *trial) {
    asc_input *input = asc_app_input(trial->played->app);
    lift_keys(trial, input);
    if (one_in(trial, FINGER_ODDS)) {
        const int32_t finger = asc_random_below(&trial->random, FINGERS);
        const asc_vec2 place = anywhere(trial);
        asc_input_set_finger(input, finger, place, one_in(trial, 3));
    }
    if (screens_page(trial->played->screens) == PAGE_NONE) {
        follow(trial, input, play_habits, sizeof play_habits / sizeof *play_habits);
        look_about(trial, input);
        if (one_in(trial, AIM_ODDS)) {
            open_fire(trial, input);
        }
        return;
    }
    if (one_in(trial, TURN_ODDS)) {
        asc_input_set_pointer(input, anywhere(trial));
    }
    follow(trial, input, menu_habits, sizeof menu_habits / sizeof *menu_habits);
}

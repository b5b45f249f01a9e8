#include "viewer.h"

#include "speech.h"

#include <math.h>
#include <stdarg.h>

enum { NOTICE_TICKS = 2 * ASC_TICKS_PER_SECOND, TEXT_ROWS = 36, WHOLE_TURN_DEGREES = 360 };

#define CENTIMETRES 100.0

// Adding 0 makes a negative zero plain.
static double rounded(float metres) {
    return round((double)metres * CENTIMETRES) / CENTIMETRES + 0.0;
}

void describe_position(char text[PLACE_BYTES], asc_vec3 position) {
    snprintf(text, PLACE_BYTES, "%.7g,%.7g@%.7g", rounded(position.x), rounded(position.y),
             rounded(position.z));
}

void describe_stance(char text[PLACE_BYTES], const viewer *self, float yaw) {
    char position[PLACE_BYTES];
    describe_position(position, self->camera.player.body.position);
    snprintf(text, PLACE_BYTES, "at=%.80s yaw=%ld", position,
             lroundf(asc_degrees(yaw)) % WHOLE_TURN_DEGREES);
}

FORMATS(2) static void announce(viewer *self, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(self->notice, sizeof self->notice, format, values);
    va_end(values);
    self->notice_ticks = NOTICE_TICKS;
}

static void obey_door_order(const viewer *self) {
    for (asc_id door = 0;
         self->doors != DOORS_AS_WRITTEN && door < asc_map_door_count(self->shown.map); door++) {
        asc_map_set_door(self->shown.map, door, self->doors == DOORS_OPEN ? 1 : 0, NULL);
    }
}

static void toggle_flight(viewer *self, asc_app *app) {
    (void)app;
    self->camera.wants_to_fly = !self->camera.wants_to_fly;
}

static void work_door(viewer *self, asc_app *app) {
    const asc_steering *look = asc_app_steering(app);
    const asc_hit sighted =
        camera_sight(self->shown.map, self->camera.player.eye, look->yaw, look->pitch);
    const asc_id id = camera_door(&self->camera, &sighted);
    const asc_door *door = asc_map_door(self->shown.map, id);
    if (door == NULL) {
        announce(self, "Aim at a door, or stand on a lift. O works them all.");
        return;
    }
    const bool opens = door->openness < 1;
    asc_map_set_door(self->shown.map, id, opens ? 1 : 0, NULL);
    announce(self, "%s %s", opens ? "Opened" : "Shut", door->name);
}

static void work_all_doors(viewer *self, asc_app *app) {
    (void)app;
    self->doors = self->doors == DOORS_OPEN ? DOORS_SHUT : DOORS_OPEN;
    obey_door_order(self);
    announce(self, "Every door is %s", self->doors == DOORS_OPEN ? "open" : "shut");
}

static void go_to_next_mark(viewer *self, asc_app *app) {
    const int32_t count = asc_map_mark_count(self->shown.map);
    if (count == 0) {
        announce(self, "The level has no marks");
        return;
    }
    self->mark = (self->mark + 1) % count;
    const asc_mark *mark = asc_map_mark(self->shown.map, self->mark);
    camera_place(&self->camera, self->shown.map, mark->position);
    asc_steering_face(asc_app_steering(app), mark->yaw, 0);
    announce(self, "Mark %d of %d: %s", self->mark + 1, count, mark->name);
}

static void print_stance(viewer *self, asc_app *app) {
    char text[PLACE_BYTES];
    describe_stance(text, self, asc_app_steering(app)->yaw);
    say(stdout, "%s", text);
    announce(self, "Printed to the terminal: %s", text);
}

static void toggle_labels(viewer *self, asc_app *app) {
    (void)app;
    self->hides_labels = !self->hides_labels;
}

static void toggle_text(viewer *self, asc_app *app) {
    (void)app;
    self->hides_text = !self->hides_text;
}

static void quit(viewer *self, asc_app *app) {
    (void)self;
    asc_app_quit(app);
}

// The first is held rather than pressed.
static const struct {
    const char *name;
    void (*press)(viewer *self, asc_app *app);
    asc_key key;
    bool needs_level;
} actions[] = {
    {"down", NULL, 'C', true},
    {"fly", toggle_flight, 'V', true},
    {"use", work_door, 'E', true},
    {"doors", work_all_doors, 'O', true},
    {"next-mark", go_to_next_mark, 'M', true},
    {"print", print_stance, 'P', true},
    {"labels", toggle_labels, 'L', true},
    {"hide", toggle_text, 'H', false},
    {"quit", quit, 'Q', false},
};
enum { ACTION_COUNT = sizeof actions / sizeof *actions };

static void wake(void *user, asc_id action, bool down) {
    (void)action, (void)down;
    viewer *self = user;
    self->quiet_ticks = 0;
}

asc_status viewer_start(viewer *self, asc_app *app, asc_error *error) {
    asc_input *input = asc_app_input(app);
    asc_controller_init(&self->camera.player, sizeof self->camera.player);
    for (asc_id row = 0; row < ACTION_COUNT; row++) {
        const asc_action bound = {actions[row].name, 0, {actions[row].key}};
        const asc_id action = asc_input_add_actions(input, &bound, 1, error);
        if (action == ASC_NONE) {
            return error->status;
        }
        self->first_action = action - row;
    }
    asc_input_on_change(input, wake, self);
    self->text_layer = asc_app_add_layer(app, 0, TEXT_ROWS, error);
    return self->text_layer != ASC_NONE ? ASC_OK : error->status;
}

static bool take_first_stance(viewer *self, asc_app *app, const asc_map *map) {
    stance chosen;
    if (!choose_stance(&chosen, map, self->asked, &self->problem)) {
        return false;
    }
    self->mark = asc_map_find_mark(map, self->asked->mark != NULL ? self->asked->mark : "spawn");
    self->camera.player.body.position = chosen.feet;
    asc_steering_face(asc_app_steering(app), chosen.yaw, chosen.pitch);
    self->has_stance = true;
    return true;
}

bool viewer_load(viewer *self, asc_app *app) {
    const bool is_first = self->files.count == 0;
    subject loaded;
    watch_clear(&self->files);
    asc_app_redraw(app);
    self->notice_ticks = 0;
    if (!subject_load(&loaded, self->asked, watch_add, &self->files, &self->problem) ||
        (loaded.map != NULL && !self->has_stance && !take_first_stance(self, app, loaded.map))) {
        subject_free(&loaded);
        return false;
    }
    self->problem.status = ASC_OK;
    subject_free(&self->shown);
    self->shown = loaded;
    asc_app_set_mode(app, loaded.map != NULL ? ASC_APP_PLAY : ASC_APP_MENU);
    if (loaded.map != NULL) {
        obey_door_order(self);
        camera_settle(&self->camera, loaded.map);
    }
    if (!is_first) {
        announce(self, "Reloaded");
    }
    return true;
}

asc_status viewer_tick(viewer *self, asc_app *app, const asc_command *command, asc_error *error) {
    const asc_input *input = asc_app_input(app);
    const asc_controller before = self->camera.player;
    asc_status status = ASC_OK;
    if (self->shown.map != NULL) {
        const float climb = asc_input_strength(input, ASC_ACTION_JUMP) -
                            asc_input_strength(input, self->first_action);
        status = camera_step(&self->camera, self->shown.map, command, climb, error);
    }
    for (asc_id row = 0; row < ACTION_COUNT; row++) {
        if (actions[row].press != NULL && asc_input_was_pressed(input, self->first_action + row) &&
            (self->shown.map != NULL || !actions[row].needs_level)) {
            actions[row].press(self, app);
        }
    }
    self->camera.player.yaw = command->yaw;
    self->camera.player.pitch = command->pitch;
    const bool has_moved = asc_vec3_distance(before.eye, self->camera.player.eye) > 0 ||
                           before.yaw != command->yaw || before.pitch != command->pitch;
    self->quiet_ticks = has_moved || self->notice_ticks > 0 ? 0 : self->quiet_ticks + 1;
    self->notice_ticks -= self->notice_ticks > 0;
    return status;
}

void viewer_free(viewer *self) {
    subject_free(&self->shown);
    watch_clear(&self->files);
}

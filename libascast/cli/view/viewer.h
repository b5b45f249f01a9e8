// The state of `ascast view`, and what its keys and reloads do to it.
#ifndef ASCAST_CLI_VIEWER_H
#define ASCAST_CLI_VIEWER_H

#include "camera.h"
#include "watch.h"

enum { NOTICE_BYTES = 160, PLACE_BYTES = 128 };

typedef enum door_order { DOORS_AS_WRITTEN, DOORS_OPEN, DOORS_SHUT } door_order;

typedef struct viewer {
    const call *asked;
    subject shown; // the last that loaded
    watch files;
    asc_error problem; // why the newest load failed, or ASC_OK
    camera camera;
    bool has_stance;
    door_order doors;
    asc_id mark; // the last one gone to
    bool hides_labels, hides_text;
    asc_id first_action, text_layer;
    char notice[NOTICE_BYTES];
    int32_t notice_ticks; // until it goes
    int32_t quiet_ticks;  // since a key or the camera last moved
} viewer;

// Adds the viewer's keys and its layer to an app.
asc_status viewer_start(viewer *self, asc_app *app, asc_error *error);

// Loads the file afresh. If that fails, what was shown stays, and `problem` says why.
bool viewer_load(viewer *self, asc_app *app);

asc_status viewer_tick(viewer *self, asc_app *app, const asc_command *command, asc_error *error);

void viewer_free(viewer *self);

// A position as level text has it, to the centimetre.
void describe_position(char text[PLACE_BYTES], asc_vec3 position);

// The same for the camera, with its yaw.
void describe_stance(char text[PLACE_BYTES], const viewer *self, float yaw);

#endif

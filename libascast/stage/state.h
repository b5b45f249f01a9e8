// The inside of a stage, and the parts of a step.
#ifndef ASC_STAGE_STATE_H
#define ASC_STAGE_STATE_H

#include <ascast/animation.h>

#include "base/error.h"
#include "stage/neighbours.h"
#include "stage/roster.h"
#include "world/navigation/heap.h"

#include <math.h>

// What is due this soon is due now, so that six steps of 1/60 s make a delay of 0.1 s.
#define MOMENT_SECONDS 1e-5
// The least period of a timer or delay of a frame, which bounds the work in a step.
#define SHORTEST_SECONDS 0.001F
// No speed or acceleration is greater, so that sums of them stay finite.
#define MAX_RATE 1e9F

typedef struct stage_sprite {
    asc_entity_sprite shown;
    asc_id id, entity, animation;
    bool loops;
    double frame_seconds;      // Spent on the present frame.
    struct stage_sprite *next; // The one over it.
} stage_sprite;

typedef struct stage_entity {
    asc_entity shown;
    asc_id id; // The caller can reach the copy in `shown`, but not this.
    path way;  // In this step.
    stage_sprite *sprites;
    struct stage_entity *older, *newer;
} stage_entity;

typedef struct stage_animation {
    const asc_art *art;
    int32_t first_delay; // Each frame has one in the stage's `delays`.
    double seconds;      // All of them together.
} stage_animation;

// A timer or, with no callback, an impulse.
typedef struct stage_timer {
    asc_id id, entity;
    double due;
    float seconds; // A timer's period, or how long an impulse lasts.
    float given;   // The share of an impulse that has been added.
    asc_vec2 velocity;
    asc_timer_callback callback;
    void *user;
} stage_timer;

struct asc_stage {
    asc_allocator allocator;
    double time;
    bool is_stepping;
    roster entities, sprites, animations, timers;
    stage_entity *oldest, *newest;
    ASC_ARRAY(float) delays;
    ASC_ARRAY(asc_contact) contacts;
    neighbours nearby;
    heap due_timers;
    int32_t layer_count, camera_count;
    float depths[ASC_STAGE_MAX_LAYERS];
    asc_id far_to_near[ASC_STAGE_MAX_LAYERS];
    asc_camera cameras[ASC_STAGE_MAX_CAMERAS];
    uint64_t picture_hash; // As of the last asc_stage_has_changed().
};

// Where a camera draws, and the point of the stage in that area's top left corner.
typedef struct stage_view {
    asc_rect area;
    int32_t left, top;
} stage_view;

// Each is false, with `error` filled, if it finds a fault or memory runs out.
bool asc_stage_check_entities(const asc_stage *stage, asc_error *error);
bool asc_stage_check_cameras(const asc_stage *stage, asc_error *error);
bool asc_stage_move(asc_stage *stage, float seconds, asc_error *error);

// These two go by the time at the step's end.
void asc_stage_apply_impulses(asc_stage *stage);
bool asc_stage_run_timers(asc_stage *stage, asc_error *error);

void asc_stage_age_entities(asc_stage *stage, float seconds);
void asc_stage_animate(asc_stage *stage, float seconds);
void asc_stage_move_cameras(asc_stage *stage, float seconds);

// What a camera sees of a layer.
stage_view asc_stage_view(const asc_camera *camera, float depth, const asc_cells *cells);

static inline bool asc_stage_is_given(const asc_stage *stage, asc_error *error) {
    if (stage == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the stage is NULL");
    }
    return stage != NULL;
}

static inline stage_entity *find_entity(const asc_stage *stage, asc_id id) {
    return stage != NULL ? roster_find(&stage->entities, id) : NULL;
}

// False for NaN.
static inline bool is_within(asc_vec2 pair, float least, float most) {
    return pair.x >= least && pair.x <= most && pair.y >= least && pair.y <= most;
}

// NaN gives `least`.
static inline double held_between(double value, double least, double most) {
    if (value > most) {
        return most;
    }
    return value > least ? value : least;
}

// The nearest whole cell. What is far beyond the stage, or NaN, is merely well out of sight.
static inline int32_t nearest_cell(float place) {
    enum { FAR = 1 << 26 };
    return (int32_t)(held_between((double)place, -FAR, FAR) + FAR + 0.5) - FAR;
}

#endif

// Makes a stage, keeps its layers in order, and runs the parts of a step.
#include "base/error.h"
#include "stage/state.h"

#define NEAREST_DEPTH 0.01F

asc_stage *asc_stage_create(const asc_allocator *allocator, asc_error *error) {
    const asc_allocator memory = asc_allocator_or_heap(allocator);
    asc_stage *stage = asc_allocate(&memory, 1, sizeof *stage, error);
    if (stage == NULL) {
        return NULL;
    }
    stage->allocator = memory;
    stage->entities = (roster){.noun = "entities", .record_size = sizeof(stage_entity)};
    stage->sprites = (roster){.noun = "sprites", .record_size = sizeof(stage_sprite)};
    stage->animations = (roster){.noun = "animations", .record_size = sizeof(stage_animation)};
    stage->timers = (roster){.noun = "timers and impulses", .record_size = sizeof(stage_timer)};
    asc_stage_add_layer(stage, 1, NULL);
    asc_stage_add_camera(stage, NULL);
    return stage;
}

void asc_stage_destroy(asc_stage *stage) {
    if (stage == NULL) {
        return;
    }
    const asc_allocator memory = stage->allocator;
    asc_roster_free(&stage->entities, &memory);
    asc_roster_free(&stage->sprites, &memory);
    asc_roster_free(&stage->animations, &memory);
    asc_roster_free(&stage->timers, &memory);
    asc_neighbours_free(&stage->nearby, &memory);
    asc_release(&memory, stage->delays.items);
    asc_release(&memory, stage->contacts.items);
    asc_release(&memory, stage->due_timers.items);
    asc_release(&memory, stage);
}

asc_id asc_stage_add_layer(asc_stage *stage, float depth, asc_error *error) {
    if (!asc_stage_is_given(stage, error)) {
        return ASC_NONE;
    }
    if (!isfinite(depth) || (depth < NEAREST_DEPTH && depth != 0)) {
        asc_fail(error, ASC_ERROR_ARGUMENT,
                 "a layer's depth must be 0, or finite and from 0.01 up");
        return ASC_NONE;
    }
    if (stage->layer_count == ASC_STAGE_MAX_LAYERS) {
        asc_fail(error, ASC_ERROR_LIMIT, "a stage may have at most %d layers", stage->layer_count);
        return ASC_NONE;
    }
    const asc_id layer = stage->layer_count++;
    int32_t place = layer;
    for (; place > 0 && stage->depths[stage->far_to_near[place - 1]] < depth; place--) {
        stage->far_to_near[place] = stage->far_to_near[place - 1];
    }
    stage->far_to_near[place] = layer;
    stage->depths[layer] = depth;
    return layer;
}

static bool advance(asc_stage *stage, float seconds, asc_error *error) {
    stage->time += (double)seconds;
    asc_stage_apply_impulses(stage);
    if (!asc_stage_move(stage, seconds, error)) {
        return false;
    }
    asc_stage_age_entities(stage, seconds);
    asc_stage_animate(stage, seconds);
    if (!asc_stage_run_timers(stage, error)) {
        return false;
    }
    asc_stage_move_cameras(stage, seconds);
    return true;
}

asc_status asc_stage_step(asc_stage *stage, float seconds, asc_error *error) {
    if (!asc_stage_is_given(stage, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    if (!(seconds > 0 && seconds <= ASC_STAGE_MAX_STEP)) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "a step must be above 0 and at most %d seconds",
                        ASC_STAGE_MAX_STEP);
    }
    if (stage->is_stepping) {
        return asc_fail(error, ASC_ERROR_STATE, "a timer cannot step its own stage");
    }
    if (!asc_stage_check_entities(stage, error) || !asc_stage_check_cameras(stage, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    stage->is_stepping = true;
    const bool has_advanced = advance(stage, seconds, error);
    stage->is_stepping = false;
    return has_advanced ? ASC_OK : ASC_ERROR_MEMORY;
}

double asc_stage_time(const asc_stage *stage) {
    return stage != NULL ? stage->time : 0;
}

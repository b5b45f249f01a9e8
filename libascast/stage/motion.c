// Moves every entity through one step. Solids keep to straight paths, movers slide along them in
// continuous time, and then whatever crossed paths is given its overlaps.
#include "stage/state.h"

#define THINNEST 0.125

// A mover that has met this many solids in one step goes no further in it.
enum { MAX_MEETINGS = 8 };

// The state of a pass over the entities.
typedef struct pass {
    asc_stage *stage;
    asc_error *error;
    bool is_short_of_memory;
    stage_entity *entity;
    double time;                       // How far through the step a mover has come.
    const stage_entity *stop[2][AXES]; // What holds its lesser and greater sides at that time.
    double end[AXES]; // Where it is bound: flush with any solid, so that no rounding builds up.
    const stage_entity *nearest;
    meeting soonest;
} pass;

static bool is_blocker(const stage_entity *entity) {
    return entity->shown.kind == ASC_ENTITY_SOLID || entity->shown.kind == ASC_ENTITY_LEDGE;
}

static bool takes_contacts(const stage_entity *entity) {
    return entity->shown.kind == ASC_ENTITY_MOVER || entity->shown.kind == ASC_ENTITY_SENSOR;
}

static float *along(asc_vec2 *pair, int axis) {
    return axis == AXIS_X ? &pair->x : &pair->y;
}

static void plan_path(stage_entity *entity, double seconds) {
    asc_entity *shown = &entity->shown;
    for (int axis = 0; axis < AXES; axis++) {
        float *velocity = along(&shown->velocity, axis);
        const double pulled =
            (double)*velocity + (double)*along(&shown->acceleration, axis) * seconds;
        *velocity = (float)held_between(pulled / (1 + (double)*along(&shown->drag, axis) * seconds),
                                        -(double)MAX_RATE, (double)MAX_RATE);
        entity->way.start[axis] = (double)*along(&shown->position, axis);
        entity->way.extent[axis] =
            held_between((double)*along(&shown->extent, axis), THINNEST, HUGE_VAL);
        entity->way.travel[axis] = (double)*velocity * seconds;
    }
    shown->touching = 0;
}

static void add_contact(pass *run, const stage_entity *other, uint32_t side) {
    asc_stage *stage = run->stage;
    run->entity->shown.touching |= side;
    if (stage->contacts.count < stage->contacts.capacity ||
        ASC_RESERVE(&stage->allocator, stage->contacts, 1, run->error)) {
        stage->contacts.items[stage->contacts.count++] =
            (asc_contact){run->entity->id, other->id, side};
    } else {
        run->is_short_of_memory = true;
    }
}

static void try_blocker(void *search, void *owner) {
    pass *run = search;
    const stage_entity *other = owner;
    meeting found;
    if (!asc_sweep_meet(&run->entity->way, &other->way, run->time, &found) ||
        (other->shown.kind == ASC_ENTITY_LEDGE && (found.axis != AXIS_Y || !found.is_forward)) ||
        (found.time == run->time && run->stop[found.is_forward][found.axis] == other)) {
        return;
    }
    if (run->nearest == NULL || asc_sweep_precedes(&found, &run->soonest)) {
        run->nearest = other;
        run->soonest = found;
    }
}

// From the meeting on, the mover keeps pace with the solid along that axis. Squeezed between two,
// it stays with the slower, and the other passes into it.
static void yield_to_nearest(pass *run) {
    static const uint32_t sides[2][AXES] = {{ASC_SIDE_LEFT, ASC_SIDE_TOP},
                                            {ASC_SIDE_RIGHT, ASC_SIDE_BOTTOM}};
    const int axis = run->soonest.axis;
    const bool forward = run->soonest.is_forward;
    asc_entity *shown = &run->entity->shown;
    path *way = &run->entity->way;
    const path *solid = &run->nearest->way;
    if (run->soonest.time > run->time) {
        run->stop[0][axis] = run->stop[1][axis] = NULL;
    }
    run->time = run->soonest.time;
    run->stop[forward][axis] = run->nearest;
    const stage_entity *behind = run->stop[!forward][axis];
    if (behind == NULL || fabs(solid->travel[axis]) < fabs(behind->way.travel[axis])) {
        way->start[axis] += (way->travel[axis] - solid->travel[axis]) * run->time;
        run->end[axis] =
            path_at(solid, axis, 1) + (forward ? -way->extent[axis] : solid->extent[axis]);
        way->travel[axis] = solid->travel[axis];
    }
    float *velocity = along(&shown->velocity, axis);
    if (forward ? *velocity > 0 : *velocity < 0) {
        *velocity = 0 - *velocity * shown->bounce;
    }
    if (sides[forward][axis] == ASC_SIDE_BOTTOM) {
        shown->ground = run->nearest->id;
    }
    add_contact(run, run->nearest, sides[forward][axis]);
}

static bool find_nearest(pass *run) {
    run->nearest = NULL;
    asc_neighbours_visit(&run->stage->nearby, &run->entity->way, run->time,
                         run->entity->shown.meets, try_blocker, run);
    return run->nearest != NULL;
}

// Leaves the mover's path as the straight one from where it began to where it ends.
static void slide(pass *run, stage_entity *mover) {
    const path planned = mover->way;
    const stage_entity *ground = find_entity(run->stage, mover->shown.ground);
    for (int axis = 0; axis < AXES; axis++) {
        mover->way.travel[axis] +=
            ground != NULL && is_blocker(ground) ? ground->way.travel[axis] : 0;
        run->stop[0][axis] = run->stop[1][axis] = NULL;
        run->end[axis] = path_at(&mover->way, axis, 1);
    }
    mover->shown.ground = ASC_NONE;
    run->entity = mover;
    run->time = 0;
    int32_t meetings = 0;
    for (; meetings < MAX_MEETINGS && find_nearest(run); meetings++) {
        yield_to_nearest(run);
    }
    for (int axis = 0; axis < AXES; axis++) {
        const double end =
            meetings < MAX_MEETINGS ? run->end[axis] : path_at(&mover->way, axis, run->time);
        mover->way.start[axis] = planned.start[axis];
        mover->way.travel[axis] = end - planned.start[axis];
    }
}

static void try_overlap(void *search, void *owner) {
    pass *run = search;
    const stage_entity *other = owner;
    if (other != run->entity && asc_sweep_overlap(&run->entity->way, &other->way)) {
        add_contact(run, other, ASC_SIDE_INSIDE);
    }
}

static void index_entities(asc_stage *stage, bool (*belongs)(const stage_entity *),
                           uint32_t groups) {
    asc_neighbours_clear(&stage->nearby);
    for (stage_entity *entity = stage->oldest; entity != NULL; entity = entity->newer) {
        if (belongs(entity) && (entity->shown.groups & groups) != 0) {
            asc_neighbours_add(&stage->nearby, &entity->way, entity->shown.groups, entity);
        }
    }
}

static void find_overlaps(pass *run, stage_entity *entity) {
    run->entity = entity;
    asc_neighbours_visit(&run->stage->nearby, &entity->way, 0, entity->shown.meets, try_overlap,
                         run);
}

static void arrive(stage_entity *entity) {
    for (int axis = 0; axis < AXES; axis++) {
        *along(&entity->shown.position, axis) = (float)held_between(
            path_at(&entity->way, axis, 1), -ASC_STAGE_MAX_REACH, ASC_STAGE_MAX_REACH);
    }
    if (entity->shown.kind != ASC_ENTITY_MOVER) {
        entity->shown.ground = ASC_NONE;
    }
}

bool asc_stage_move(asc_stage *stage, float seconds, asc_error *error) {
    if (!asc_neighbours_reserve(&stage->nearby, stage->entities.slots.count, &stage->allocator,
                                error)) {
        return false;
    }
    pass run = {.stage = stage, .error = error};
    uint32_t sought = 0;
    stage->contacts.count = 0;
    for (stage_entity *entity = stage->oldest; entity != NULL; entity = entity->newer) {
        plan_path(entity, (double)seconds);
        sought |= takes_contacts(entity) ? entity->shown.meets : 0;
    }
    index_entities(stage, is_blocker, sought);
    for (stage_entity *entity = stage->oldest; entity != NULL; entity = entity->newer) {
        if (entity->shown.kind == ASC_ENTITY_MOVER) {
            slide(&run, entity);
        } else if (entity->shown.kind == ASC_ENTITY_SENSOR) {
            find_overlaps(&run, entity);
        }
    }
    index_entities(stage, takes_contacts, sought);
    for (stage_entity *entity = stage->oldest; entity != NULL; entity = entity->newer) {
        if (takes_contacts(entity)) {
            find_overlaps(&run, entity);
        }
        arrive(entity);
    }
    return !run.is_short_of_memory;
}

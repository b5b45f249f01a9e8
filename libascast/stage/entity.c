// Adds, finds, checks and removes entities. They are linked from oldest to newest.
#include "base/error.h"
#include "stage/state.h"

#include <float.h>

// What is wrong with an entity, or NULL.
static const char *fault_of(const asc_stage *stage, const asc_entity *entity) {
    if (entity->kind < ASC_ENTITY_SCENERY || entity->kind > ASC_ENTITY_SENSOR) {
        return "kind must be an ASC_ENTITY value";
    }
    if (entity->layer < 0 || entity->layer >= stage->layer_count) {
        return "layer must be one that the stage has";
    }
    if (!is_within(entity->position, -ASC_STAGE_MAX_REACH, ASC_STAGE_MAX_REACH)) {
        return "position must be within ASC_STAGE_MAX_REACH of the origin";
    }
    if (!is_within(entity->extent, 0, 2 * ASC_STAGE_MAX_REACH)) {
        return "extent must be from 0 to twice ASC_STAGE_MAX_REACH";
    }
    if (!is_within(entity->velocity, -MAX_RATE, MAX_RATE) ||
        !is_within(entity->acceleration, -MAX_RATE, MAX_RATE)) {
        return "velocity and acceleration must be from -1e9 to 1e9";
    }
    if (!is_within(entity->drag, 0, FLT_MAX) ||
        !(entity->lifetime >= 0 && entity->lifetime <= FLT_MAX)) {
        return "drag and lifetime must be finite and not negative";
    }
    return entity->bounce >= 0 && entity->bounce <= 1 ? NULL : "bounce must be from 0 to 1";
}

bool asc_stage_check_entities(const asc_stage *stage, asc_error *error) {
    for (const stage_entity *entity = stage->oldest; entity != NULL; entity = entity->newer) {
        const char *fault = fault_of(stage, &entity->shown);
        if (fault != NULL) {
            asc_fail(error, ASC_ERROR_ARGUMENT, "entity %d, with tag %d: its %s", entity->id,
                     entity->shown.tag, fault);
            return false;
        }
    }
    return true;
}

static asc_vec2 extent_of(const asc_art *art) {
    const asc_cells *frame = asc_art_read_frame(art, 0);
    return art != NULL ? (asc_vec2){(float)asc_cells_columns(frame), (float)asc_cells_rows(frame)}
                       : (asc_vec2){1, 1};
}

asc_id asc_stage_add_entity(asc_stage *stage, int32_t kind, const asc_art *art, asc_vec2 position,
                            asc_error *error) {
    if (!asc_stage_is_given(stage, error)) {
        return ASC_NONE;
    }
    const asc_entity shown = {.kind = kind,
                              .position = position,
                              .extent = extent_of(art),
                              .groups = 1,
                              .meets = UINT32_MAX,
                              .sprite = ASC_NONE,
                              .ground = ASC_NONE};
    const char *fault = fault_of(stage, &shown);
    if (fault != NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "an entity's %s", fault);
        return ASC_NONE;
    }
    asc_id id;
    stage_entity *entity = asc_roster_add(&stage->entities, &id, &stage->allocator, error);
    if (entity == NULL) {
        return ASC_NONE;
    }
    *entity = (stage_entity){.shown = shown, .id = id, .older = stage->newest};
    entity->shown.id = id;
    *(stage->newest != NULL ? &stage->newest->newer : &stage->oldest) = entity;
    stage->newest = entity;
    if (art != NULL && asc_stage_add_sprite(stage, id, art, (asc_vec2){0}, error) == ASC_NONE) {
        asc_stage_remove_entity(stage, id);
        return ASC_NONE;
    }
    return id;
}

void asc_stage_remove_entity(asc_stage *stage, asc_id entity) {
    const stage_entity *found = find_entity(stage, entity);
    if (found == NULL) {
        return;
    }
    for (const stage_sprite *sprite = found->sprites; sprite != NULL; sprite = sprite->next) {
        asc_roster_remove(&stage->sprites, sprite->id);
    }
    *(found->older != NULL ? &found->older->newer : &stage->oldest) = found->newer;
    *(found->newer != NULL ? &found->newer->older : &stage->newest) = found->older;
    asc_roster_remove(&stage->entities, entity);
}

void asc_stage_age_entities(asc_stage *stage, float seconds) {
    // A removed record keeps its links until it is reused.
    for (stage_entity *entity = stage->oldest; entity != NULL; entity = entity->newer) {
        if (entity->shown.lifetime > 0) {
            entity->shown.lifetime -= seconds;
            if ((double)entity->shown.lifetime < MOMENT_SECONDS) {
                asc_stage_remove_entity(stage, entity->id);
            }
        }
    }
}

asc_entity *asc_stage_entity(asc_stage *stage, asc_id entity) {
    stage_entity *found = find_entity(stage, entity);
    return found != NULL ? &found->shown : NULL;
}

asc_id asc_stage_next_entity(const asc_stage *stage, asc_id entity) {
    const int32_t first = entity < 0 ? 0 : (entity & ROSTER_SLOT_MASK) + 1;
    for (int32_t slot = first; stage != NULL && slot < stage->entities.slots.count; slot++) {
        const stage_entity *found = roster_at(&stage->entities, slot);
        if (found != NULL) {
            return found->id;
        }
    }
    return ASC_NONE;
}

asc_id asc_stage_entity_at(const asc_stage *stage, asc_vec2 point, uint32_t groups) {
    for (const stage_entity *entity = stage != NULL ? stage->newest : NULL; entity != NULL;
         entity = entity->older) {
        const asc_entity *box = &entity->shown;
        if ((box->groups & groups) != 0 && point.x >= box->position.x &&
            point.y >= box->position.y && point.x < box->position.x + box->extent.x &&
            point.y < box->position.y + box->extent.y) {
            return entity->id;
        }
    }
    return ASC_NONE;
}

const asc_contact *asc_stage_contact(const asc_stage *stage, int32_t index) {
    return stage != NULL && index >= 0 && index < stage->contacts.count
               ? &stage->contacts.items[index]
               : NULL;
}

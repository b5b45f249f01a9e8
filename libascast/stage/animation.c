// The sprites that entities carry, and the animations that turn their frames.
#include "base/error.h"
#include "stage/state.h"

static stage_sprite *find_sprite(const asc_stage *stage, asc_id id) {
    return stage != NULL ? roster_find(&stage->sprites, id) : NULL;
}

// The link that points to one of an entity's sprites or, for NULL, that ends them.
static stage_sprite **link_to(stage_entity *owner, const stage_sprite *sprite) {
    stage_sprite **link = &owner->sprites;
    while (*link != sprite) {
        link = &(*link)->next;
    }
    return link;
}

asc_id asc_stage_add_sprite(asc_stage *stage, asc_id entity, const asc_art *art, asc_vec2 offset,
                            asc_error *error) {
    stage_entity *owner = find_entity(stage, entity);
    if (owner == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "there is no entity %d to give a sprite", entity);
        return ASC_NONE;
    }
    if (!is_within(offset, -ASC_STAGE_MAX_REACH, ASC_STAGE_MAX_REACH)) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "a sprite's offset must be within ASC_STAGE_MAX_REACH");
        return ASC_NONE;
    }
    asc_id id;
    stage_sprite *sprite = asc_roster_add(&stage->sprites, &id, &stage->allocator, error);
    if (sprite != NULL) {
        *sprite = (stage_sprite){.shown = {.art = art, .offset = offset, .opacity = 1},
                                 .id = id,
                                 .entity = entity,
                                 .animation = ASC_NONE};
        *link_to(owner, NULL) = sprite;
        owner->shown.sprite = owner->sprites->id;
    }
    return id;
}

void asc_stage_remove_sprite(asc_stage *stage, asc_id sprite) {
    const stage_sprite *found = find_sprite(stage, sprite);
    stage_entity *owner = found != NULL ? find_entity(stage, found->entity) : NULL;
    if (owner != NULL) {
        *link_to(owner, found) = found->next;
        owner->shown.sprite = owner->sprites != NULL ? owner->sprites->id : ASC_NONE;
        asc_roster_remove(&stage->sprites, sprite);
    }
}

asc_entity_sprite *asc_stage_sprite(asc_stage *stage, asc_id sprite) {
    stage_sprite *found = find_sprite(stage, sprite);
    return found != NULL ? &found->shown : NULL;
}

static bool check_delays(const asc_art *art, const float *delays, int32_t count, asc_error *error) {
    if (art == NULL || delays == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "an animation's art or delays are NULL");
        return false;
    }
    if (count < 1 || count > asc_art_frame_count(art)) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "an animation of %d frames cannot have %d delays",
                 asc_art_frame_count(art), count);
        return false;
    }
    for (int32_t frame = 0; frame < count; frame++) {
        if (!isfinite(delays[frame]) || delays[frame] < SHORTEST_SECONDS) {
            asc_fail(error, ASC_ERROR_ARGUMENT,
                     "the delay of frame %d must be finite and at least 0.001 seconds", frame);
            return false;
        }
    }
    return true;
}

asc_id asc_stage_add_animation(asc_stage *stage, const asc_art *art, const float *delays,
                               int32_t count, asc_error *error) {
    if (!asc_stage_is_given(stage, error) || !check_delays(art, delays, count, error) ||
        !ASC_RESERVE(&stage->allocator, stage->delays, asc_art_frame_count(art), error)) {
        return ASC_NONE;
    }
    asc_id id;
    stage_animation *animation = asc_roster_add(&stage->animations, &id, &stage->allocator, error);
    if (animation == NULL) {
        return ASC_NONE;
    }
    *animation = (stage_animation){.art = art, .first_delay = stage->delays.count};
    for (int32_t frame = 0; frame < asc_art_frame_count(art); frame++) {
        const float delay = delays[frame < count ? frame : count - 1];
        stage->delays.items[stage->delays.count++] = delay;
        animation->seconds += (double)delay;
    }
    return id;
}

// Any frame number, brought round to one that the art has.
static int32_t frame_within(const asc_art *art, int32_t frame) {
    return frame > 0 ? frame % asc_art_frame_count(art) : 0;
}

void asc_stage_play(asc_stage *stage, asc_id sprite, asc_id animation, uint32_t how) {
    stage_sprite *player = find_sprite(stage, sprite);
    const stage_animation *played =
        player != NULL ? roster_find(&stage->animations, animation) : NULL;
    if (played == NULL) {
        return;
    }
    const bool goes_on = (how & ASC_PLAY_CARRY_ON) != 0 ||
                         (player->animation == animation && (how & ASC_PLAY_RESTART) == 0);
    player->shown.art = played->art;
    player->shown.frame = goes_on ? frame_within(played->art, player->shown.frame) : 0;
    player->frame_seconds = goes_on ? player->frame_seconds : 0;
    player->animation = animation;
    player->loops = (how & ASC_PLAY_LOOP) != 0;
}

void asc_stage_stop(asc_stage *stage, asc_id sprite) {
    stage_sprite *found = find_sprite(stage, sprite);
    if (found != NULL) {
        found->animation = ASC_NONE;
    }
}

asc_id asc_stage_current_animation(const asc_stage *stage, asc_id sprite) {
    const stage_sprite *found = find_sprite(stage, sprite);
    return found != NULL ? found->animation : ASC_NONE;
}

static void turn_frames(const asc_stage *stage, stage_sprite *sprite, double seconds) {
    const stage_animation *played = roster_find(&stage->animations, sprite->animation);
    const float *delays = &stage->delays.items[played->first_delay];
    int32_t frame = frame_within(played->art, sprite->shown.frame);
    sprite->frame_seconds += seconds;
    if (sprite->loops && sprite->frame_seconds > played->seconds) {
        sprite->frame_seconds = fmod(sprite->frame_seconds, played->seconds);
    }
    while (sprite->frame_seconds + MOMENT_SECONDS >= (double)delays[frame]) {
        if (!sprite->loops && frame + 1 == asc_art_frame_count(played->art)) {
            sprite->animation = ASC_NONE;
            sprite->frame_seconds = 0;
            break;
        }
        sprite->frame_seconds -= (double)delays[frame];
        frame = frame_within(played->art, frame + 1);
    }
    sprite->shown.art = played->art;
    sprite->shown.frame = frame;
}

void asc_stage_animate(asc_stage *stage, float seconds) {
    for (int32_t slot = 0; slot < stage->sprites.slots.count; slot++) {
        stage_sprite *sprite = roster_at(&stage->sprites, slot);
        if (sprite != NULL && sprite->animation != ASC_NONE) {
            turn_frames(stage, sprite, (double)seconds);
        }
    }
}

// What each thing does when left alone, and when stabbed.
#include "things.h"

#include "effects.h"
#include "sounds.h"

// A popped balloon comes back, because some gaps cannot be crossed without it.
#define REFILL_SECONDS 2.0F
// Food and balloons bob by a row, this many times a second.
#define BOBS_PER_SECOND 1.5
// Mice leave this many columns at each end of a roof, for the cat to land on.
#define MOUSE_MARGIN 14

static void lay_table(world *town, asc_entity *supper) {
    supper->position.y -= 3;
    town->supper = middle_of(supper);
    add_clip(town, ASC_ENTITY_SCENERY, TABLE,
             (asc_vec2){supper->position.x - 1, supper->position.y + supper->extent.y});
    const asc_id steam =
        asc_stage_add_sprite(town->stage, supper->id, NULL, (asc_vec2){4, -2}, &town->error);
    asc_stage_play(town->stage, steam, town->clips.animation[STEAM], ASC_PLAY_LOOP);
}

void set_up_thing(world *town, asc_entity *thing) {
    town->placed[thing->tag]++;
    thing->layer = town->front_layer;
    thing->groups = TARGETS;
    if (thing->tag == CLOCKWORK) {
        thing->groups |= PESTS;
        thing->meets = GROUND;
        thing->acceleration.y = GRAVITY;
    } else if (thing->tag == SUPPER) {
        lay_table(town, thing);
    }
}

// A mouse turns back at the edge of its roof.
static void patrol(world *town, asc_entity *mouse) {
    const asc_entity *roof = asc_stage_entity(town->stage, mouse->ground);
    if (roof == NULL) {
        return;
    }
    const float to_left = mouse->position.x - roof->position.x;
    const float to_right = roof->extent.x - mouse->extent.x - to_left;
    if ((mouse->velocity.x < 0 ? to_left : to_right) < MOUSE_MARGIN) {
        mouse->velocity.x = -mouse->velocity.x;
    }
}

void move_things(world *town) {
    asc_stage *stage = town->stage;
    for (asc_id id = ASC_NONE; (id = asc_stage_next_entity(stage, id)) != ASC_NONE;) {
        asc_entity *thing = asc_stage_entity(stage, id);
        if (thing->tag == CLOCKWORK) {
            patrol(town, thing);
        }
        if (thing->tag == CLOCKWORK || thing->tag == BIRD) {
            thing->is_flipped = thing->velocity.x < 0;
        } else if (thing->tag == FOOD || thing->tag == BALLOON) {
            const double beats =
                asc_stage_time(stage) * BOBS_PER_SECOND + (double)thing->position.x / 7;
            asc_stage_sprite(stage, thing->sprite)->offset.y = (float)-((int64_t)beats % 2);
        }
    }
}

static void refill(void *user, asc_id timer) {
    (void)timer;
    asc_entity *balloon = user;
    balloon->is_hidden = false;
    balloon->groups = TARGETS;
}

static void pop(world *town, asc_entity *balloon) {
    balloon->is_hidden = true;
    balloon->groups = 0;
    asc_stage_add_timer(town->stage, REFILL_SECONDS, 0, refill, balloon, &town->error);
    burst(town, middle_of(balloon), 36, 70, 0);
    exclaim(town, POP, middle_of(balloon));
    play_noise(town->mixer, BANG);
}

// It is no longer a thing, only something on its way out of the picture.
static void send_flying(world *town, asc_entity *thing, asc_vec2 impulse, clip word, noise sound) {
    thing->tag = NOTHING;
    thing->groups = 0;
    thing->lifetime = 2;
    thing->bounce = 0.6F;
    thing->velocity.x = 0;
    thing->is_flipped = impulse.x < 0;
    asc_stage_push(town->stage, thing->id, impulse, 0, 0, &town->error);
    burst(town, middle_of(thing), 16, 45, word == CLANK ? 0xFFD84A : 0xE0E4FF);
    exclaim(town, word, middle_of(thing));
    play_noise(town->mixer, sound);
}

void stab_thing(world *town, asc_entity *thing, float way) {
    town->stabbed[thing->tag]++;
    if (thing->tag == BALLOON) {
        pop(town, thing);
    } else if (thing->tag == CLOCKWORK) {
        send_flying(town, thing, (asc_vec2){way * 90, -55}, CLANK, CLATTER);
    } else if (thing->tag == BIRD) {
        send_flying(town, thing, (asc_vec2){way * 50, -25}, COO, HOP);
    } else {
        burst(town, middle_of(thing), 10, 35, 0xFFF0B0);
        play_noise(town->mixer, SQUELCH);
        asc_stage_remove_entity(town->stage, thing->id);
    }
}

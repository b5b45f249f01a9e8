// The feel of the platforming is in the numbers here. Speeds are in cells a second.
#include "cat.h"

#include "effects.h"
#include "sounds.h"
#include "things.h"

#include <math.h>

enum { CAT_COLUMNS = 12, CAT_ROWS = 7, FORK_COLUMNS = 21 };
enum { RUN_SPEED = 44, JUMP_SPEED = 40, LIFT_SPEED = 30, BALLOON_SPEED = 56 };
enum { GROUND_GRIP = 8, AIR_GRIP = 5 }; // The most speed gained or lost in a tick.
enum {
    COYOTE_TICKS = 6, // A jump still works this long after leaving an edge,
    BUFFER_TICKS = 7, // and a jump or a stab that comes this much too soon is kept.
    HURT_TICKS = 70,
    STUNNED_TICKS = 16, // The first part of being hurt.
    HAPPY_TICKS = 35,
};
#define LIFT_SECONDS 0.2F
#define ADMIRING_SECONDS 0.7F

bool add_cat(hero *cat, world *town) {
    asc_stage *stage = town->stage;
    const asc_vec2 corner = {town->start.x, town->start.y - CAT_ROWS};
    *cat = (hero){.town = town, .lift = ASC_NONE, .meal = ASC_NONE, .safe_place = corner};
    cat->body = asc_stage_entity(
        stage, asc_stage_add_entity(stage, ASC_ENTITY_MOVER, NULL, corner, &town->error));
    cat->tines = asc_stage_entity(
        stage, asc_stage_add_entity(stage, ASC_ENTITY_SENSOR, NULL, corner, &town->error));
    if (cat->body == NULL || cat->tines == NULL) {
        return false;
    }
    cat->body->extent = (asc_vec2){CAT_COLUMNS, CAT_ROWS};
    cat->body->acceleration.y = GRAVITY;
    cat->body->layer = town->front_layer;
    cat->body->meets = GROUND | PESTS;
    cat->body->groups = cat->tines->groups = 0;
    cat->tines->extent = (asc_vec2){FORK_COLUMNS, CAT_ROWS};
    dress(&cat->look, town, cat->body->id);
    return town->error.status == ASC_OK;
}

static int32_t count_down(int32_t ticks, bool restarts, int32_t from) {
    return restarts ? from : ticks - (ticks > 0);
}

static float way_of(const hero *cat) {
    return cat->body->is_flipped ? -1 : 1;
}

static void kick_up_dust(const hero *cat) {
    const asc_vec2 feet = {middle_of(cat->body).x, cat->body->position.y + CAT_ROWS - 0.5F};
    add_passing(cat->town, DUST, feet, (asc_vec2){0, 0}, 0.2F);
}

static void run(hero *cat, float wish) {
    const float grip = cat->body->ground != ASC_NONE ? GROUND_GRIP : AIR_GRIP;
    cat->body->velocity.x += fmaxf(-grip, fminf(grip, wish * RUN_SPEED - cat->body->velocity.x));
    cat->body->is_flipped = wish != 0 ? wish < 0 : cat->body->is_flipped;
}

// Replaces any jump that is under way.
static void launch(hero *cat, float speed) {
    asc_stage_cancel(cat->town->stage, cat->lift);
    cat->body->velocity.y = -speed;
    cat->coyote_ticks = 0;
}

static void jump(hero *cat, wishes wish) {
    world *town = cat->town;
    const bool is_standing = cat->body->ground != ASC_NONE && cat->body->velocity.y >= 0;
    cat->coyote_ticks = count_down(cat->coyote_ticks, is_standing, COYOTE_TICKS + 1);
    cat->jump_ticks = count_down(cat->jump_ticks, wish.jumps, BUFFER_TICKS + 1);
    if (cat->coyote_ticks > 0 && cat->jump_ticks > 0) {
        launch(cat, JUMP_SPEED);
        cat->jump_ticks = 0;
        cat->lift = asc_stage_push(town->stage, cat->body->id, (asc_vec2){0, -LIFT_SPEED}, 0,
                                   LIFT_SECONDS, &town->error);
        kick_up_dust(cat);
        play_noise(town->mixer, HOP);
    }
    if (!wish.holds_jump) {
        asc_stage_cancel(town->stage, cat->lift);
    }
}

static void stab(hero *cat, bool is_wished) {
    world *town = cat->town;
    const asc_id fork = cat->look.parts[FORK_PART], thrust = town->clips.animation[STAB];
    cat->stab_ticks = count_down(cat->stab_ticks, is_wished, BUFFER_TICKS + 1);
    if (cat->stab_ticks > 0 && asc_stage_current_animation(town->stage, fork) != thrust) {
        cat->stab_ticks = 0;
        asc_stage_play(town->stage, fork, thrust, ASC_PLAY_ONCE);
        play_noise(town->mixer, SWISH);
    }
    const float reach = cat->body->is_flipped ? 3 - FORK_COLUMNS : CAT_COLUMNS - 3;
    cat->tines->position = (asc_vec2){cat->body->position.x + reach, cat->body->position.y};
    cat->tines->meets = asc_stage_current_animation(town->stage, fork) == thrust ? TARGETS : 0;
}

void steer_cat(hero *cat, wishes wish) {
    if (cat->hurt_ticks < HURT_TICKS - STUNNED_TICKS) {
        run(cat, wish.run);
    }
    jump(cat, wish);
    stab(cat, wish.stabs);
    if (wish.swaps_shades) {
        cat->look.wears_shades = !cat->look.wears_shades;
        play_noise(cat->town->mixer, cat->look.wears_shades ? COOL : SWISH);
    }
}

static void eat(void *user, asc_id timer) {
    (void)timer;
    hero *cat = user;
    world *town = cat->town;
    const asc_vec2 middle = middle_of(cat->body);
    asc_stage_sprite(town->stage, cat->look.parts[MEAL_PART])->art = NULL;
    cat->happy_ticks = HAPPY_TICKS;
    exclaim(town, NOM, (asc_vec2){middle.x, middle.y - 1});
    for (int32_t side = -1; side <= 1; side++) {
        add_passing(town, HEART, (asc_vec2){middle.x, middle.y - 4},
                    (asc_vec2){(float)side * 10, -7}, 1);
    }
    play_noise(town->mixer, MUNCH);
}

// The cat admires its food for a moment, unless more comes along. The supper it keeps.
static void skewer(hero *cat, const asc_entity *food) {
    world *town = cat->town;
    if (asc_stage_cancel(town->stage, cat->meal)) {
        eat(cat, cat->meal);
    }
    asc_stage_sprite(town->stage, cat->look.parts[MEAL_PART])->art =
        asc_stage_sprite(town->stage, food->sprite)->art;
    if (food->tag == FOOD) {
        cat->meal = asc_stage_add_timer(town->stage, ADMIRING_SECONDS, 0, eat, cat, &town->error);
    }
}

static void strike(hero *cat, asc_entity *thing) {
    if (thing->tag == FOOD || thing->tag == SUPPER) {
        skewer(cat, thing);
    } else if (cat->body->ground == ASC_NONE) {
        launch(cat, BALLOON_SPEED);
    }
    stab_thing(cat->town, thing, way_of(cat));
}

static void hurt(hero *cat, clip word) {
    cat->hurt_ticks = HURT_TICKS;
    exclaim(cat->town, word, (asc_vec2){middle_of(cat->body).x, cat->body->position.y + 2});
    play_noise(cat->town->mixer, MIAOW);
}

static void meet_things(hero *cat) {
    asc_stage *stage = cat->town->stage;
    const asc_contact *contact;
    for (int32_t index = 0; (contact = asc_stage_contact(stage, index)) != NULL; index++) {
        asc_entity *other = asc_stage_entity(stage, contact->other);
        const uint32_t groups = other != NULL ? other->groups : 0;
        if (contact->entity == cat->tines->id && (groups & TARGETS) != 0) {
            strike(cat, other);
        } else if (contact->entity == cat->body->id && (groups & PESTS) != 0 &&
                   cat->hurt_ticks == 0) {
            hurt(cat, OW);
            launch(cat, JUMP_SPEED);
            cat->body->velocity.x = middle_of(other).x < middle_of(cat->body).x ? 20 : -20;
        }
    }
}

// A cat that falls is put back on the last roof that it stood on, well clear of the edge.
static void keep_footing(hero *cat) {
    asc_entity *body = cat->body;
    const asc_entity *ground = asc_stage_entity(cat->town->stage, body->ground);
    if (ground != NULL && cat->was_airborne) {
        kick_up_dust(cat);
        play_noise(cat->town->mixer, THUD);
    }
    cat->was_airborne = ground == NULL;
    if (ground != NULL && ground->tag == BUILDING) {
        const float last = ground->position.x + ground->extent.x - CAT_COLUMNS - 2;
        cat->safe_place =
            (asc_vec2){fmaxf(ground->position.x, fminf(body->position.x, last)), body->position.y};
    }
    body->position.x =
        fmaxf(0, fminf(body->position.x, (float)(cat->town->street_columns - CAT_COLUMNS)));
    if (body->position.y > WORLD_ROWS + CAT_ROWS) {
        body->position = cat->safe_place;
        body->velocity = (asc_vec2){0, 0};
        cat->tumbles++;
        hurt(cat, TUMBLE);
    }
}

void settle_cat(hero *cat) {
    meet_things(cat);
    keep_footing(cat);
    cat->hurt_ticks -= cat->hurt_ticks > 0;
    cat->happy_ticks -= cat->happy_ticks > 0;
    const bool is_happy = cat->happy_ticks > 0 || cat->town->stabbed[SUPPER] > 0;
    const clip face = is_happy ? DELIGHT : BLINK;
    pose(&cat->look, cat->town, cat->body, cat->hurt_ticks > HURT_TICKS / 2 ? DISMAY : face);
}

#include "bot.h"

#include <math.h>

#define TURN_PER_TICK 0.09F // about 310 degrees a second
#define WOBBLE 0.06F        // radians, at most
#define KEY_TURN_PER_TICK 0.04F
#define KEY_SLACK 0.08F // radians off, within which it leaves the keys alone
#define FIGHTING_RANGE 22.0F
#define SHOPPING_RANGE 14.0F

enum { REACTION_TICKS = 20, REPLANNING_TICKS = 45, MOST_SUPPLY_TICKS = 12 * ASC_TICKS_PER_SECOND };

bot bot_start_on(const run *played, const asc_map *known) {
    asc_navigator_options options;
    asc_navigator_options_init(&options, sizeof options);
    options.speed = 1; // it takes the escalators the way they go
    return (bot){.navigator = asc_navigator_create(known, &options, NULL),
                 .random = played->setup.seed,
                 .yaw = played->now.yaw,
                 .foe = ASC_NONE,
                 .supply = ASC_NONE,
                 .side = 1};
}

bot bot_start(const run *played) {
    return bot_start_on(played, played->map);
}

void bot_end(bot *player) {
    asc_navigator_destroy(player->navigator);
}

static const asc_actor *actor_of(const run *played, asc_id id) {
    return asc_simulation_read_actor(played->simulation, id);
}

static float distance_to(const run *played, const asc_actor *actor) {
    return asc_vec3_distance(player_eye(played), asc_actor_centre(actor));
}

static bool can_shoot(const run *played, const asc_actor *actor) {
    const asc_vec3 centre = asc_actor_centre(actor);
    return fabsf(asc_pitch_of(asc_vec3_subtract(centre, player_eye(played)))) < 0.95F &&
           asc_map_line_is_clear(played->map, player_eye(played), centre,
                                 ASC_BLOCKS_SIGHT | ASC_BLOCKS_SHOTS);
}

// The nearest machine in sight, though it stays with its present one unless another is much nearer.
static void choose_foe(bot *player, const run *played) {
    asc_id best = ASC_NONE;
    float least = 1.6F * FIGHTING_RANGE;
    for (asc_id id = ASC_PLAYER; id != ASC_NONE;
         id = asc_simulation_next_actor(played->simulation, id)) {
        const asc_actor *actor = actor_of(played, id);
        const float cost = distance_to(played, actor) * (id == player->foe ? 0.6F : 1) *
                           (run_mind(played, id)->mood == MOOD_IDLE ? 1.6F : 1);
        if (kinds[actor->kind].family == FAMILY_MACHINE && cost < least &&
            can_shoot(played, actor)) {
            best = id;
            least = cost;
        }
    }
    player->foe_ticks = best == player->foe ? player->foe_ticks + 1 : 0;
    player->foe = best;
}

// How far it would go for a pickup.
static float desire(const run *played, int kind) {
    const progress *now = &played->now;
    const int which = kind == KIND_POPPERS ? WEAPON_CANNON : WEAPON_LAUNCHER;
    if (kind == KIND_MEDKIT) {
        return now->health > FULL_HEALTH - 25 ? 0 : SHOPPING_RANGE * (now->health < 45 ? 2.0F : 1);
    }
    const bool is_wanted = (kind == KIND_POPPERS || kind == KIND_CANS) && now->has_weapon[which] &&
                           now->ammunition[which] < weapons[which].capacity * 3 / 4;
    return is_wanted ? SHOPPING_RANGE : 0;
}

static bool is_shunned(const bot *player, asc_id supply) {
    for (size_t index = 0; index < sizeof player->shunned / sizeof(asc_id); index++) {
        if (player->shunned[index] == supply) {
            return true;
        }
    }
    return false;
}

static void choose_supply(bot *player, const run *played) {
    const asc_actor *chosen = actor_of(played, player->supply);
    if (chosen != NULL && desire(played, chosen->kind) > 0) {
        if (++player->supply_ticks < MOST_SUPPLY_TICKS) {
            return;
        }
        player->shunned[player->shunned_count++ % (sizeof player->shunned / sizeof(asc_id))] =
            player->supply;
    }
    player->supply = ASC_NONE;
    player->supply_ticks = 0;
    float least = 1;
    for (asc_id id = ASC_PLAYER; id != ASC_NONE;
         id = asc_simulation_next_actor(played->simulation, id)) {
        const asc_actor *actor = actor_of(played, id);
        const float reach = desire(played, actor->kind);
        if (distance_to(played, actor) < reach * least && !is_shunned(player, id) &&
            fabsf(actor->body.position.z - played->now.position.z) < 1.5F &&
            asc_map_line_is_clear(played->map, player_eye(played), asc_actor_centre(actor),
                                  ASC_BLOCKS_SIGHT | ASC_BLOCKS_SHOTS)) {
            player->supply = id;
            least = distance_to(played, actor) / reach;
        }
    }
}

static asc_vec3 way_to(bot *player, const run *played, asc_vec3 goal) {
    const asc_body *body = &asc_simulation_read_player(played->simulation)->body;
    asc_vec3 way = asc_route_follow(&player->route, played->map, body, 0);
    const bool is_lost =
        asc_vec3_length(way) == 0 || asc_vec3_distance(goal, player->route_goal) > 1.5F;
    if (++player->route_ticks > (is_lost ? REPLANNING_TICKS / 3 : 8 * REPLANNING_TICKS)) {
        asc_route_plan(&player->route, player->navigator, body->position, goal, 0, NULL);
        player->route_goal = goal;
        player->route_ticks = 0;
        way = asc_route_follow(&player->route, played->map, body, 0);
    }
    // Caught on a corner, it backs off some way, as a person would.
    const bool is_snagged =
        (body->state & ASC_BODY_BLOCKED) != 0 && asc_vec3_length(body->velocity) < 0.5F;
    player->snagged_ticks += is_snagged || player->snagged_ticks > REPLANNING_TICKS;
    if (player->snagged_ticks > REPLANNING_TICKS) {
        if (player->snagged_ticks == REPLANNING_TICKS + 1) {
            player->escape_yaw =
                player->yaw + asc_radians(asc_random_between(&player->random, 115, 245));
        }
        player->snagged_ticks %= REPLANNING_TICKS + 2 * REACTION_TICKS;
        return asc_aim(player->escape_yaw, 0);
    }
    goal.z = body->position.z;
    return asc_vec3_length(way) > 0 ? way : asc_vec3_towards(body->position, goal);
}

static float limited(float turn) {
    return fmaxf(-TURN_PER_TICK, fminf(turn * 0.3F, TURN_PER_TICK));
}

// Returns how far off the direction it still is.
static float look_along(bot *player, asc_vec3 direction) {
    if (asc_random_below(&player->random, 15) == 0) {
        player->wobble = (asc_vec2){asc_random_between(&player->random, -WOBBLE, WOBBLE),
                                    asc_random_between(&player->random, -WOBBLE, WOBBLE) / 2};
    }
    const float turn = asc_turn_between(player->yaw, asc_yaw_of(direction) + player->wobble.x);
    const float tilt = asc_pitch_of(direction) + player->wobble.y - player->pitch;
    if (player->has_only_keys) {
        player->key_turn = fabsf(turn) > KEY_SLACK ? copysignf(KEY_TURN_PER_TICK, turn) : 0;
        player->yaw += player->key_turn;
        return fabsf(turn) + fabsf(tilt);
    }
    player->yaw += limited(turn);
    player->pitch += limited(tilt);
    return fabsf(turn) + fabsf(tilt);
}

static int weapon_for(const run *played, const asc_actor *foe) {
    const float distance = distance_to(played, foe);
    const int32_t *ammunition = played->now.ammunition;
    if (played->now.has_weapon[WEAPON_LAUNCHER] && ammunition[WEAPON_LAUNCHER] > 0 &&
        distance > 6 && distance < 18 && foe->health > kinds[KIND_CART].health) {
        return WEAPON_LAUNCHER;
    }
    const float near = played->now.weapon == WEAPON_CANNON ? 11.0F : 8;
    return played->now.has_weapon[WEAPON_CANNON] && ammunition[WEAPON_CANNON] > 0 &&
                   distance < near + foe->girth
               ? WEAPON_CANNON
               : WEAPON_SCANNER;
}

static uint32_t shoot(bot *player, const run *played, const asc_actor *foe) {
    const asc_vec3 eye = player_eye(played);
    const float error = look_along(player, asc_vec3_subtract(asc_actor_centre(foe), eye));
    const int wanted = weapon_for(played, foe);
    if (wanted != played->now.weapon) {
        return played->state.tick % 2 == 0 ? (uint32_t)BUTTON_WEAPON << wanted : 0;
    }
    asc_hit hit;
    asc_simulation_trace(played->simulation, ASC_PLAYER, eye, asc_aim(player->yaw, player->pitch),
                         distance_to(played, foe), &hit, NULL);
    const bool is_risky =
        (hit.kind == ASC_HIT_BODY && actor_of(played, hit.body)->kind == KIND_SHOPPER) ||
        (wanted == WEAPON_LAUNCHER && hit.distance < 5);
    return error < 0.1F && !is_risky ? BUTTON_FIRE : 0;
}

// Sidesteps, changing sides now and then, and backs away from what is too near.
static asc_vec3 dodge(bot *player, const run *played, const asc_actor *foe) {
    const asc_body *body = &asc_simulation_read_player(played->simulation)->body;
    const bool is_cornered = (body->state & ASC_BODY_BLOCKED) != 0 &&
                             asc_vec3_length(body->velocity) < 1.5F &&
                             asc_random_below(&player->random, 10) == 0;
    if (--player->side_ticks <= 0 || is_cornered) {
        player->side = -player->side;
        player->side_ticks = 50 + asc_random_below(&player->random, 100);
    }
    const float bearing = asc_yaw_of(asc_vec3_subtract(foe->body.position, body->position));
    const float distance = distance_to(played, foe) - foe->girth;
    const float closing = fmaxf(-0.6F, fminf((distance - 8) / 10, 0.6F));
    return asc_aim(bearing + (float)player->side * (1.5708F - closing), 0);
}

void bot_give_only_keys(bot *player) {
    player->has_only_keys = true;
    asc_aim_help_init(&player->help, sizeof player->help);
}

static void take_help(bot *player, const run *played, asc_command *command) {
    asc_steering steering;
    asc_steering_init(&steering, sizeof steering);
    asc_steering_face(&steering, player->yaw, player->pitch);
    steering.key_turn.x = player->key_turn;
    asc_aim_help_step(&player->help, played->simulation, &steering, command, NULL);
    player->yaw = steering.yaw;
    player->pitch = steering.pitch;
    player->key_turn = 0;
}

asc_command bot_command(bot *player, const run *played) {
    asc_command command = {0};
    if (played->state.outcome != OUTCOME_PLAYING) {
        command.buttons = played->state.outcome_ticks > ASC_TICKS_PER_SECOND ? BUTTON_RESTART : 0;
        return command;
    }
    choose_foe(player, played);
    choose_supply(player, played);
    const asc_actor *foe = actor_of(played, player->foe);
    const asc_actor *supply = actor_of(played, player->supply);
    const asc_vec3 goal = supply != NULL ? supply->body.position : played->state.target;
    const bool is_fighting = foe != NULL && player->foe_ticks >= REACTION_TICKS;
    const bool holds_ground = foe != NULL && distance_to(played, foe) < FIGHTING_RANGE &&
                              (supply == NULL || supply->kind != KIND_MEDKIT);
    const asc_vec3 way = holds_ground ? dodge(player, played, foe) : way_to(player, played, goal);
    if (is_fighting) {
        command.buttons |= shoot(player, played, foe);
    } else if (foe == NULL) {
        look_along(player, way);
        command.buttons |=
            played->state.tick % 20 == 0 && run_usable(played) != ASC_NONE ? BUTTON_USE : 0;
    }
    const asc_vec3 ahead = asc_aim(player->yaw, 0);
    command.forward = asc_vec3_dot(way, ahead);
    command.right = way.x * ahead.y - way.y * ahead.x;
    command.yaw = player->yaw;
    command.pitch = player->pitch;
    if (player->has_only_keys) {
        take_help(player, played, &command);
    }
    return command;
}

bool bot_play(run *played, int most_ticks, asc_recorder *recorder, asc_error *error) {
    bot player = bot_start(played);
    bool is_going = true;
    for (int tick = 0; is_going && tick < most_ticks && played->state.outcome != OUTCOME_WON;
         tick++) {
        const asc_command command = bot_command(&player, played);
        is_going = run_tick(played, &command, error) &&
                   (recorder == NULL || asc_recorder_add_tick(recorder, &command, error) == ASC_OK);
    }
    bot_end(&player);
    return is_going;
}

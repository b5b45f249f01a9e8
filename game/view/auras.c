// Two tables of states, with the particles and the light that an actor in each gives off.
#include "view/auras.h"

#include "view/bursts.h"

#define REACH_METRES 45.0F    // from the player: farther off, nothing is given off
#define WADING_SPEED 1.0F     // in m/s
#define BOW_WAVE_SECONDS 0.6F // a wake reaches this far ahead, where the player can see it

enum { MOST_LIGHTS = 5, MOTE_TICKS = 2 };

// States beyond the moods.
enum { ALWAYS = -1, DAMAGED = -2, WADING = -3 };

// A bit for each kind of actor.
#define KIND(name) (1U << KIND_##name)
#define MACHINES (KIND(DRONE) | KIND(CART) | KIND(GUARD) | KIND(BOSS))
#define PRIZES (KIND(CANNON) | KIND(LAUNCHER) | KIND(KEYCARD) | KIND(VOUCHER))
#define SUPPLIES (KIND(MEDKIT) | KIND(POPPERS) | KIND(CANS))

typedef struct emitter {
    uint32_t kinds;
    int32_t state;
    burst burst;
    int32_t period_ticks;
    float low, high; // as shares of its height; WADING is on the water's surface
} emitter;

static const emitter emitters[] = {
    {KIND(ROCKET), ALWAYS, BURST_EXHAUST, 2, 0.5F, 0.5F},
    {KIND(BOLT), ALWAYS, BURST_BOLT_TRAIL, 1, 0.5F, 0.5F},
    {KIND(CAN), ALWAYS, BURST_FIZZ, 1, 0.5F, 0.5F},
    {MACHINES, DAMAGED, BURST_WISP, 7, 1, 1},
    {MACHINES, DAMAGED, BURST_GRINDING, 37, 0.5F, 0.9F},
    {MACHINES, MOOD_ARRIVING, BURST_ARRIVAL, 2, -0.2F, 1},
    {MACHINES, MOOD_ARRIVING, BURST_CHARGE, 6, 0, 1.2F},
    {MACHINES, MOOD_WINDING_UP, BURST_CHARGE, 7, 0.3F, 0.8F},
    {MACHINES, MOOD_STUNNED, BURST_DAZE, 8, 1.15F, 1.15F},
    {KIND(CART), MOOD_WINDING_UP, BURST_GRINDING, 7, 0.05F, 0.05F},
    {KIND(CART), MOOD_ATTACKING, BURST_GRINDING, 3, 0.05F, 0.05F},
    {PRIZES, ALWAYS, BURST_GLINT, 16, 0.5F, 1.3F},
    {SUPPLIES, ALWAYS, BURST_GLINT, 70, 0.5F, 1.1F},
    {KIND(PLAYER) | KIND(SHOPPER) | MACHINES, WADING, BURST_WAKE, 2, 0, 0},
};

typedef struct glow {
    uint32_t kinds;
    int32_t state; // in a mood of a set length, the light grows until it ends
    uint32_t colour;
    float intensity, radius;
} glow;

static const glow glows[] = {
    {KIND(ROCKET), ALWAYS, 0xFF9030, 1.3F, 4.5F},
    {KIND(BOLT), ALWAYS, 0xFF2870, 1.2F, 3},
    {MACHINES, MOOD_WINDING_UP, 0xFF3818, 1.2F, 2.6F},
    {MACHINES, MOOD_ARRIVING, 0xFF5070, 1.2F, 3.6F},
};

static bool is_in(uint32_t which, int32_t state, const asc_actor *actor, const mind *thoughts) {
    if ((which >> actor->kind & 1) == 0) {
        return false;
    }
    switch (state) {
    case ALWAYS:
        return true;
    case DAMAGED:
        return actor->health * 2 <= thoughts->full_health;
    case WADING:
        return actor->body.water_depth > 0 && asc_vec3_length(actor->body.velocity) > WADING_SPEED;
    default:
        return thoughts->mood == state;
    }
}

static void emit(asc_particles *pool, const emitter *row, const asc_actor *actor) {
    const asc_vec3 up = {0, 0, 1};
    asc_vec3 from = asc_vec3_along(actor->last_position, up, row->low * actor->body.height);
    asc_vec3 to = asc_vec3_along(actor->body.position, up, row->high * actor->body.height);
    if (row->state == WADING) {
        to = asc_vec3_along(to, actor->body.velocity, BOW_WAVE_SECONDS);
        from.z = to.z = actor->body.position.z + actor->body.water_depth;
    }
    asc_particles_emit_along(pool, (asc_id)row->burst, from, to, up);
}

// Motes drift out of whatever hums as a portal does.
static void stir_portals(asc_particles *pool, const run *played, asc_vec3 viewpoint) {
    const story *told = &played->story;
    for (const part *each = told->parts; each < told->parts + told->part_count; each++) {
        if (each->role == ROLE_SOUND && each->ambience == AMBIENCE_PORTAL &&
            asc_vec3_distance(each->position, viewpoint) < REACH_METRES) {
            asc_particles_emit(pool, BURST_PORTAL, each->position, asc_aim(each->yaw, 0));
        }
    }
}

void auras_tick(asc_particles *pool, const run *played) {
    const asc_simulation *world = played->simulation;
    const asc_vec3 viewpoint = asc_simulation_read_player(world)->eye;
    if (played->state.tick % MOTE_TICKS == 0) {
        stir_portals(pool, played, viewpoint);
    }
    for (asc_id id = ASC_PLAYER; id != ASC_NONE; id = asc_simulation_next_actor(world, id)) {
        const asc_actor *actor = asc_simulation_read_actor(world, id);
        if (asc_vec3_distance(actor->body.position, viewpoint) > REACH_METRES) {
            continue;
        }
        const mind *thoughts = run_mind(played, id);
        // Each actor keeps its own beat.
        const uint32_t beat = (uint32_t)played->state.tick + (uint32_t)id * 13;
        for (const emitter *row = emitters; row < emitters + sizeof emitters / sizeof *row; row++) {
            if (is_in(row->kinds, row->state, actor, thoughts) &&
                beat % (uint32_t)row->period_ticks == 0) {
                emit(pool, row, actor);
            }
        }
    }
}

// The nearest lights so far, nearest first, with a spare place after them.
typedef struct shortlist {
    asc_light lights[MOST_LIGHTS + 1];
    int32_t count;
    asc_vec3 viewpoint;
} shortlist;

static void consider(shortlist *best, const asc_light *light) {
    const float distance = asc_vec3_distance(light->position, best->viewpoint);
    if (distance > REACH_METRES) {
        return;
    }
    int32_t place = best->count;
    for (; place > 0 &&
           asc_vec3_distance(best->lights[place - 1].position, best->viewpoint) > distance;
         place--) {
        best->lights[place] = best->lights[place - 1];
    }
    best->lights[place] = *light;
    best->count += best->count < MOST_LIGHTS;
}

static asc_light light_of(const glow *row, const asc_actor *actor, const mind *thoughts,
                          float blend) {
    asc_light light;
    asc_light_init(&light, sizeof light);
    light.position = asc_actor_position(actor, blend);
    light.position.z += actor->body.height / 2;
    light.colour = asc_rgb(row->colour);
    light.intensity = row->intensity;
    if (row->state != ALWAYS && thoughts->mood_ticks < thoughts->mood_length) {
        light.intensity *= (float)thoughts->mood_ticks / (float)thoughts->mood_length;
    }
    light.radius = row->radius + actor->girth;
    return light;
}

bool auras_light(asc_renderer *renderer, const run *played, asc_vec3 viewpoint, float blend,
                 float strength, asc_error *error) {
    const asc_simulation *world = played->simulation;
    shortlist best = {.viewpoint = viewpoint};
    for (asc_id id = ASC_PLAYER; id != ASC_NONE && strength > 0;
         id = asc_simulation_next_actor(world, id)) {
        const asc_actor *actor = asc_simulation_read_actor(world, id);
        const mind *thoughts = run_mind(played, id);
        for (const glow *row = glows; row < glows + sizeof glows / sizeof *row; row++) {
            if (is_in(row->kinds, row->state, actor, thoughts)) {
                const asc_light light = light_of(row, actor, thoughts, blend);
                consider(&best, &light);
            }
        }
    }
    for (int32_t i = 0; i < best.count; i++) {
        best.lights[i].intensity *= strength;
        if (asc_renderer_add_light(renderer, &best.lights[i], error) != ASC_OK) {
            return false;
        }
    }
    return true;
}

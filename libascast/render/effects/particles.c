// A pool of particles: where they start, how they move and what they run into.
#include "render/effects/particles.h"

#include "base/error.h"
#include "base/options.h"
#include "base/trig.h"
#include "world/looks/packed.h"
#include "world/map.h"
#include "world/trace/cast.h"
#include "world/validate.h"

#include <ascast/random.h>

#define LEAST_SCALE 0.7F
#define LEAST_LIGHT 0.45F      // so that smoke still shows in a dark corner
#define LIGHT_INTENSITY 2.0F   // of a burst's light at full alpha, as it starts
#define CLEARANCE_METRES 0.03F // between a particle and what it has bounced off
#define RESTING_SPEED 0.9F     // in m/s: a slower bounce off a floor is the last
#define LEAST_FLOOR_RISE 0.7F  // of a normal
#define BOUNCE_GRIP 0.6F       // share of the speed along a surface that a bounce keeps

enum { DEFAULT_CAPACITY = 1024 };

void asc_particles_options_init(asc_particles_options *options, size_t size) {
    const asc_particles_options defaults = {.capacity = DEFAULT_CAPACITY};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

asc_particles *asc_particles_create(const asc_map *map, const asc_particles_options *options,
                                    asc_error *error) {
    asc_particles_options given;
    asc_particles_options_init(&given, sizeof given);
    if (!asc_valid_map(map, error) ||
        (options != NULL && !ASC_READ_OPTIONS(asc_particles_options, given, options, error)) ||
        !asc_valid_range((float)given.capacity, 1, ASC_PARTICLES_MAX_CAPACITY, "a pool's capacity",
                         error)) {
        return NULL;
    }
    const asc_allocator allocator = asc_allocator_or_heap(given.allocator);
    asc_particles *pool = asc_allocate(&allocator, 1, sizeof *pool, error);
    if (pool == NULL) {
        return NULL;
    }
    *pool = (asc_particles){
        .allocator = allocator, .map = map, .seed = given.seed, .capacity = given.capacity};
    pool->items = asc_allocate(&allocator, (size_t)given.capacity, sizeof(particle), error);
    if (pool->items == NULL) {
        asc_particles_destroy(pool);
        return NULL;
    }
    asc_particles_clear(pool);
    return pool;
}

void asc_particles_destroy(asc_particles *pool) {
    if (pool != NULL) {
        const asc_allocator allocator = pool->allocator;
        asc_release(&allocator, pool->kinds.items);
        asc_release(&allocator, pool->items);
        asc_release(&allocator, pool);
    }
}

void asc_particles_clear(asc_particles *pool) {
    if (pool != NULL) {
        pool->random = pool->seed;
        pool->count = pool->next_replaced = pool->next_light = 0;
        for (int32_t i = 0; i < ASC_PARTICLES_MAX_LIGHTS; i++) {
            pool->lights[i].kind = ASC_NONE;
        }
    }
}

int32_t asc_particles_count(const asc_particles *pool) {
    return pool != NULL ? pool->count : 0;
}

asc_id asc_particles_add_burst(asc_particles *pool, const asc_burst *burst, asc_error *error) {
    burst_kind kind;
    if (pool == NULL) {
        asc_fail(error, INVALID, "the pool is NULL");
        return ASC_NONE;
    }
    if (!asc_read_burst(&kind, burst, error) ||
        !ASC_RESERVE(&pool->allocator, pool->kinds, 1, error)) {
        return ASC_NONE;
    }
    pool->kinds.items[pool->kinds.count] = kind;
    return pool->kinds.count++;
}

static float pick_between(asc_particles *pool, const float pair[2]) {
    return asc_random_between(&pool->random, pair[0], pair[1]);
}

// A unit vector, spread evenly over the cone about the unit vector `axis`.
static asc_vec3 pick_direction(asc_particles *pool, asc_vec3 axis, float cone_cosine) {
    const float level = vec2_length(vec3_plan(axis));
    const asc_vec2 bearing =
        level > 1e-6F ? vec2_scale(vec3_plan(axis), 1 / level) : (asc_vec2){1, 0};
    const asc_vec3 aside = {-bearing.y, bearing.x, 0};
    const asc_vec3 above = vec2_raise(vec2_scale(bearing, -axis.z), level);
    const float ahead = asc_random_between(&pool->random, cone_cosine, 1);
    const asc_vec2 stray =
        vec2_scale(asc_direction(asc_random_between(&pool->random, 0, 2 * ASC_PI)),
                   sqrtf(glm_max(1 - ahead * ahead, 0)));
    return add_scaled(add_scaled(vec3_scale(axis, ahead), aside, stray.x), above, stray.y);
}

static asc_vec3 light_for(const asc_map *map, asc_vec3 position, float glow) {
    const asc_vec3 baked = asc_map_light_at(map, position);
    const asc_vec3 lit = {glm_max(baked.x, LEAST_LIGHT), glm_max(baked.y, LEAST_LIGHT),
                          glm_max(baked.z, LEAST_LIGHT)};
    const float own = glow * PARTICLE_GLOW;
    return add_scaled((asc_vec3){own, own, own}, lit, 1 - glow);
}

static particle *make_room(asc_particles *pool) {
    if (pool->count < pool->capacity) {
        return &pool->items[pool->count++];
    }
    pool->next_replaced = (pool->next_replaced + 1) % pool->capacity;
    return &pool->items[pool->next_replaced];
}

// The numbers are drawn one statement at a time, since C leaves the order in an initialiser open.
static particle born_at(asc_particles *pool, asc_id burst, asc_vec3 source, asc_vec3 axis) {
    const burst_kind *kind = &pool->kinds.items[burst];
    particle born = {.kind = burst};
    const asc_vec3 outwards = pick_direction(pool, axis, -1);
    const float distance = sqrtf(asc_random_between(&pool->random, 0, 1)) * kind->given.scatter;
    born.position = born.last_position = add_scaled(source, outwards, distance);
    const asc_vec3 heading = pick_direction(pool, axis, kind->cone_cosine);
    born.velocity = vec3_scale(heading, pick_between(pool, kind->given.speed));
    born.age = -pick_between(pool, kind->given.delay);
    born.life = pick_between(pool, kind->given.life);
    born.scale = asc_random_between(&pool->random, LEAST_SCALE, 1);
    born.quirks = asc_random_bits(&pool->random);
    return born;
}

void asc_particles_emit_along(asc_particles *pool, asc_id burst, asc_vec3 from, asc_vec3 to,
                              asc_vec3 direction) {
    if (pool == NULL || burst < 0 || burst >= pool->kinds.count ||
        !asc_valid_vec3(from, "", NULL) || !asc_valid_vec3(to, "", NULL) ||
        !asc_valid_vec3(direction, "", NULL)) {
        return;
    }
    const asc_burst *given = &pool->kinds.items[burst].given;
    const float length = vec3_length(direction);
    const asc_vec3 axis = length > 1e-12F ? vec3_scale(direction, 1 / length) : (asc_vec3){0, 0, 1};
    const asc_vec3 light = light_for(pool->map, from, given->glow);
    for (int32_t i = 0; i < given->count; i++) {
        const float along =
            ((float)i + asc_random_between(&pool->random, 0, 1)) / (float)given->count;
        particle *born = make_room(pool);
        *born = born_at(pool, burst, add_scaled(from, vec3_subtract(to, from), along), axis);
        born->light = light;
    }
    if (given->light.a > 0) {
        pool->lights[pool->next_light] = (burst_light){from, 0, burst};
        pool->next_light = (pool->next_light + 1) % ASC_PARTICLES_MAX_LIGHTS;
    }
}

void asc_particles_emit(asc_particles *pool, asc_id burst, asc_vec3 position, asc_vec3 direction) {
    asc_particles_emit_along(pool, burst, position, position, direction);
}

static void rebound(particle *moved, float bounce, asc_vec3 normal) {
    const float approach = -vec3_dot(moved->velocity, normal);
    const asc_vec3 sliding = add_scaled(moved->velocity, normal, approach);
    moved->position = add_scaled(moved->position, normal, CLEARANCE_METRES);
    moved->is_resting = normal.z > LEAST_FLOOR_RISE && approach * bounce < RESTING_SPEED;
    moved->velocity = moved->is_resting
                          ? (asc_vec3){0}
                          : add_scaled(vec3_scale(sliding, BOUNCE_GRIP), normal, approach * bounce);
}

// False if the particle has ended on something.
static bool travel(const asc_map *map, const asc_burst *given, particle *moved, asc_vec3 step) {
    cast probe = cast_along((ray){moved->position, step}, 1, ASC_BLOCKS_SHOTS);
    if ((given->flags & (ASC_BURST_BOUNCES | ASC_BURST_DIES)) != 0 && map->built) {
        asc_cast(map, &probe);
    }
    moved->position = ray_point(&probe.ray, probe.hit.distance);
    if (probe.hit.kind == ASC_HIT_NOTHING) {
        return true;
    }
    const float length = vec3_length(probe.hit.normal);
    if ((given->flags & ASC_BURST_DIES) != 0 || length == 0 || probe.hit.kind == ASC_HIT_WATER ||
        probe.hit.kind == ASC_HIT_SKY) {
        return false;
    }
    rebound(moved, given->bounce, vec3_scale(probe.hit.normal, 1 / length));
    return true;
}

// False if the particle is over.
static bool advance(asc_particles *pool, particle *moved, float seconds) {
    const asc_burst *given = &pool->kinds.items[moved->kind].given;
    moved->last_position = moved->position;
    moved->age += seconds;
    if (moved->age <= 0 || moved->is_resting) {
        return moved->age < moved->life;
    }
    asc_vec3 velocity = moved->velocity;
    if (given->wander > 0) {
        // Random gusts add up as the root of their number.
        const asc_vec3 gust = unpack_scaled(asc_random_bits(&pool->random), 2.0F / UINT8_MAX);
        velocity = add_scaled(velocity, vec3_subtract(gust, (asc_vec3){1, 1, 1}),
                              given->wander * sqrtf(seconds));
    }
    velocity.z -= given->gravity * seconds;
    moved->velocity = vec3_scale(velocity, 1 / (1 + given->drag * seconds));
    return moved->age < moved->life &&
           travel(pool->map, given, moved, vec3_scale(moved->velocity, seconds));
}

void asc_particles_step(asc_particles *pool, float seconds) {
    if (pool == NULL || !(seconds > 0)) {
        return;
    }
    pool->last_step = glm_min(seconds, 1);
    for (int32_t i = pool->count - 1; i >= 0; i--) {
        if (!advance(pool, &pool->items[i], pool->last_step)) {
            pool->items[i] = pool->items[--pool->count];
        }
    }
    for (int32_t i = 0; i < ASC_PARTICLES_MAX_LIGHTS; i++) {
        pool->lights[i].age += pool->last_step;
    }
}

int32_t asc_particles_lights(const asc_particles *pool, float blend, float strength,
                             asc_light *lights, int32_t room) {
    int32_t count = 0;
    for (int32_t i = 0; i < ASC_PARTICLES_MAX_LIGHTS && count < room && strength > 0; i++) {
        const burst_light *lit = &pool->lights[i];
        if (lit->kind == ASC_NONE) {
            continue;
        }
        const asc_burst *given = &pool->kinds.items[lit->kind].given;
        const float age = glm_max(lit->age - (1 - blend) * pool->last_step, 0);
        const float left = 1 - age / given->light_seconds;
        if (left > 0) {
            lights[count++] = (asc_light){.size = sizeof(asc_light),
                                          .position = lit->position,
                                          .colour = given->light,
                                          .intensity = LIGHT_INTENSITY * strength * left *
                                                       (float)given->light.a / UINT8_MAX,
                                          .radius = given->light_radius};
        }
    }
    return count;
}

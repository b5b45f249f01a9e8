// Places particles and beams on the screen, and works out their size and colour.
#include "render/effects/mote.h"

#include "render/effects/particles.h"

// Particles fade out between these depths, so that none fills the screen as it passes the eye.
#define GONE_METRES 0.3F
#define CLEAR_METRES 1.0F

#define MAX_PUFF_SHARE 0.28F   // of the screen's height, for a radius
#define MAX_CHIP_SHARE 0.022F  // the same for a flake, and for the glow of a beam
#define MAX_STAR_SHARE 0.08F   // and for a star
#define LEAST_PUFF_ROWS 0.72F  // a smaller radius could miss the centre of every cell
#define LEAST_SPECK_COVER 0.6F // share of its cover that the tiniest particle keeps
#define SURE_FLAKE_ROWS 0.36F  // of smaller flakes, only a share is drawn
#define STREAK_SECONDS 0.05F   // of a spark's motion that its streak shows
#define TUMBLES_PER_SECOND 2.5F
#define EDGE_ON_SHADE 0.8F
#define SPARE_COLUMNS 2.0F // beside the screen, since a mote takes whole cells

enum { BATCH = 64 };

int32_t asc_motes_limit(const effects *submitted) {
    int32_t limit = ASC_FRAME_MAX_BEAMS;
    for (int32_t i = 0; i < submitted->pool_count; i++) {
        limit += submitted->pools[i]->capacity;
    }
    return limit;
}

// `colour` is packed with its alpha.
static void light_up(mote *shown, const scene *world, uint32_t colour, asc_vec3 light) {
    const float clearness = clearness_of(world, shown->place.z);
    shown->gain =
        pack_scaled(light, clearness * world->brightness * LIGHT_ONE * COLOUR_ONE / UINT8_MAX);
    shown->lift = blend(world->fog, 0, (int32_t)(clearness * 256));
    shown->colour = word_at(lit_colours(splat_word(colour), shown->gain, shown->lift), 0);
    shown->cover = (int32_t)(colour >> PACKED_TOP_SHIFT);
}

static asc_vec2 cells_for(const camera *lens, float rows) {
    return (asc_vec2){rows * lens->focal_columns / lens->focal_rows, rows};
}

// The cells between two places and within `reach` of them, and always those that hold them.
static cell_box box_about(const camera *lens, asc_vec3 a, asc_vec3 b, asc_vec2 reach) {
    const asc_vec2 margin = {glm_max(reach.x, 0.5F), glm_max(reach.y, 0.5F)};
    return box_between(lens, glm_min(a.x, b.x) - margin.x, glm_max(a.x, b.x) + margin.x,
                       glm_min(a.y, b.y) - margin.y, glm_max(a.y, b.y) + margin.y);
}

// `shown->place` is that of `head`, which is ahead of the eye. The tail is cut where it is not.
static void stretch(mote *shown, const camera *lens, asc_vec3 head, asc_vec3 tail, float radius) {
    shown->tail = camera_place(lens, tail);
    if (shown->tail.z < GONE_METRES) {
        const float kept = (shown->place.z - GONE_METRES) / (shown->place.z - shown->tail.z);
        shown->tail = camera_place(lens, add_scaled(head, vec3_subtract(tail, head), kept));
    }
    const float nearest = glm_min(shown->place.z, shown->tail.z);
    const float rows =
        glm_min(radius * lens->focal_rows / nearest, MAX_CHIP_SHARE * (float)lens->rows);
    shown->shape = ASC_SHAPE_SPARK;
    shown->radius = cells_for(lens, rows * nearest);
    shown->box = box_about(lens, shown->place, shown->tail,
                           vec2_add(cells_for(lens, rows), (asc_vec2){1, 1}));
}

static bool project_beam(mote *shown, const scene *world, const asc_beam *beam) {
    const camera *lens = &world->camera;
    const bool is_leaving = camera_place(lens, beam->to).z > camera_place(lens, beam->from).z;
    const asc_vec3 far_end = is_leaving ? beam->to : beam->from;
    shown->place = camera_place(lens, far_end);
    if (shown->place.z <= GONE_METRES) {
        return false;
    }
    stretch(shown, lens, far_end, is_leaving ? beam->from : beam->to, beam->radius);
    shown->glyph = '*';
    light_up(shown, world, pack_colour(beam->colour) | (uint32_t)beam->colour.a << PACKED_TOP_SHIFT,
             (asc_vec3){PARTICLE_GLOW, PARTICLE_GLOW, PARTICLE_GLOW});
    return !box_is_empty(shown->box);
}

// Turns a flake by its age, and returns how much of the light it catches.
static float tumble(mote *shown, const particle *source, float age) {
    const float start = (float)(source->quirks >> 8 & UINT8_MAX) / UINT8_MAX;
    const float turns = start + (source->is_resting ? 0 : age * TUMBLES_PER_SECOND * source->scale);
    const float phase = turns - whole_below(turns);
    const float facing = fabsf(2 * phase - 1);
    shown->glyph = shown->kind->looks[(int32_t)(phase * LIFE_STAGES) % LIFE_STAGES].glyph;
    shown->radius.y *= source->is_resting ? 0 : facing;
    return glm_lerp(EDGE_ON_SHADE, 1, facing);
}

// Sets the shape, radius and box of a particle that is no spark, given its radius in rows.
static void spread(mote *shown, const camera *lens, float rows) {
    static const float limits[] = {[ASC_SHAPE_PUFF] = MAX_PUFF_SHARE,
                                   [ASC_SHAPE_FLAKE] = MAX_CHIP_SHARE,
                                   [ASC_SHAPE_STAR] = MAX_STAR_SHARE};
    shown->radius = cells_for(lens, glm_min(rows, limits[shown->shape] * (float)lens->rows));
    if (shown->shape == ASC_SHAPE_PUFF &&
        glm_min(shown->radius.x, shown->radius.y) < LEAST_PUFF_ROWS) {
        shown->shape = ASC_SHAPE_FLAKE;
    }
}

static uint32_t colour_at(const burst_kind *kind, const particle *source, int32_t stage) {
    if ((kind->given.flags & ASC_BURST_MOTLEY) == 0) {
        return kind->looks[stage].colour;
    }
    const asc_colour own =
        kind->given.colours[(source->quirks >> 16) % (uint32_t)kind->colour_count];
    return pack_colour(own) | (uint32_t)own.a << PACKED_TOP_SHIFT;
}

// Each takes a whole cell, so on a coarse grid a cloud of tiny flakes would hide far more than it
// covers. One with no radius asks for just that cell.
static bool is_thinned_out(const burst_kind *kind, const particle *source, float rows) {
    return kind->given.shape == ASC_SHAPE_FLAKE && rows > 0 &&
           rows * UINT8_MAX < SURE_FLAKE_ROWS * (float)(source->quirks & UINT8_MAX);
}

static asc_vec3 position_of(const particle *source, float blend) {
    return add_scaled(source->last_position, vec3_subtract(source->position, source->last_position),
                      blend);
}

// A quick test, on the safe side and without a branch, since most are out of view and at random.
static bool may_show(const camera *lens, const asc_particles *pool, const particle *source,
                     float blend) {
    const asc_burst *given = &pool->kinds.items[source->kind].given;
    const asc_vec2 seen = in_view(lens, vec3_plan(position_of(source, blend)));
    const float reach = glm_max(given->radius[0], given->radius[1]) +
                        (fabsf(source->velocity.x) + fabsf(source->velocity.y)) * STREAK_SECONDS;
    return (source->age >= 0) & (seen.y > 0) &
           ((fabsf(seen.x) - reach) * lens->focal_columns <
            (seen.y + reach) * (lens->centre + SPARE_COLUMNS));
}

static bool project_particle(mote *shown, const scene *world, const asc_particles *pool,
                             const particle *source, float blend) {
    const camera *lens = &world->camera;
    const asc_vec3 position = position_of(source, blend);
    shown->place = camera_place(lens, position);
    if (shown->place.z <= GONE_METRES || shown->place.z >= world->far) {
        return false;
    }
    const burst_kind *kind = &pool->kinds.items[source->kind];
    const float age = glm_max(source->age - (1 - blend) * pool->last_step, 0);
    const float left = 1 - age / source->life;
    const float radius =
        source->scale * glm_lerp(kind->given.radius[1], kind->given.radius[0], left * left);
    const float rows = radius * lens->focal_rows / shown->place.z;
    if (is_thinned_out(kind, source, rows)) {
        return false;
    }
    shown->shape = kind->given.shape;
    shown->kind = kind;
    shown->quirks = source->quirks;
    shown->stage = glm_min((1 - left) * LIFE_STAGES, LIFE_STAGES - 1);
    shown->glyph = kind->looks[(int32_t)shown->stage].glyph;

    float shade = 1;
    float cover = glm_min((shown->place.z - GONE_METRES) / (CLEAR_METRES - GONE_METRES), 1);
    if (shown->shape == ASC_SHAPE_SPARK) {
        stretch(shown, lens, position, add_scaled(position, source->velocity, -STREAK_SECONDS),
                radius);
    } else {
        spread(shown, lens, rows);
        shade = kind->given.shape == ASC_SHAPE_FLAKE ? tumble(shown, source, age) : 1;
        shown->box = box_about(lens, shown->place, shown->place, shown->radius);
        cover *= glm_min(LEAST_SPECK_COVER + rows, 1);
    }
    if (box_is_empty(shown->box)) {
        return false;
    }
    light_up(shown, world, colour_at(kind, source, (int32_t)shown->stage),
             vec3_scale(source->light, shade));
    shown->cover =
        (int32_t)(cover * (float)(shown->shape == ASC_SHAPE_PUFF ? UINT8_MAX : shown->cover));
    return true;
}

static int32_t project_pool(mote *motes, const scene *world, const asc_particles *pool,
                            float blend) {
    int32_t count = 0;
    for (int32_t first = 0; first < pool->count; first += BATCH) {
        const particle *batch = &pool->items[first];
        uint64_t near = 0;
        for (int32_t i = 0; i < BATCH && first + i < pool->count; i++) {
            near |= (uint64_t)may_show(&world->camera, pool, &batch[i], blend) << i;
        }
        for (; near != 0; near &= near - 1) {
            count +=
                project_particle(&motes[count], world, pool, &batch[__builtin_ctzll(near)], blend);
        }
    }
    return count;
}

int32_t asc_motes_project(mote *motes, const scene *world, const effects *submitted) {
    int32_t count = 0;
    for (int32_t which = 0; which < submitted->pool_count; which++) {
        count +=
            project_pool(&motes[count], world, submitted->pools[which], submitted->blends[which]);
    }
    for (int32_t i = 0; i < submitted->beam_count; i++) {
        count += project_beam(&motes[count], world, &submitted->beams[i]);
    }
    return count;
}

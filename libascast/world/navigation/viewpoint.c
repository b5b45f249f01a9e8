// Looks for a place with a long, wide view, by trying the middles and corners of sectors.
#include <ascast/place.h>
#include <ascast/trace.h>
#include <ascast/vector.h>

#include "base/vector.h"
#include "world/map.h"
#include "world/navigation/leg.h"

#include <cglm/util.h>

// Seeing farther than this adds nothing to a view.
#define FARTHEST 30.0F
// Metres between a corner's place and the sector's sides.
#define INSET 1.0F
// How far up a body it looks from.
#define EYE_SHARE 0.9F

enum { HEADINGS = 16, HEADINGS_ASIDE = 2, SECTORS_TRIED = 256 };

typedef struct vantage {
    asc_vec3 feet;
    float yaw;
    float worth; // below 0 until there is one
} vantage;

static float yaw_of_heading(int32_t heading) {
    return (float)heading * 2 * GLM_PIf / HEADINGS;
}

static void try_place(walker *who, asc_vec3 point, vantage *best) {
    leg stood;
    if (!asc_find_footing(who, point, &stood)) {
        return;
    }
    asc_ray line;
    asc_ray_init(&line, sizeof line);
    line.from = vec3_add(stood.end, (asc_vec3){.z = EYE_SHARE * who->body.height});
    line.range = FARTHEST;
    line.blocks = ASC_BLOCKS_SIGHT;
    float depths[HEADINGS];
    for (int32_t heading = 0; heading < HEADINGS; heading++) {
        asc_hit hit = {0};
        line.direction = asc_aim(yaw_of_heading(heading), 0);
        asc_map_trace(who->map, &line, &hit, NULL);
        // By the root, one long ray does not make up for a wall across half of the picture.
        depths[heading] = sqrtf(hit.distance);
    }
    for (int32_t heading = 0; heading < HEADINGS; heading++) {
        float worth = depths[heading];
        for (int32_t aside = -HEADINGS_ASIDE; aside <= HEADINGS_ASIDE; aside++) {
            worth += depths[(heading + aside + HEADINGS) % HEADINGS];
        }
        if (worth > best->worth) {
            *best = (vantage){stood.end, yaw_of_heading(heading), worth};
        }
    }
}

static void try_region(walker *who, const region *area, vantage *best) {
    static const asc_vec2 places[] = {{0, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const stack *tile = &who->map->stacks.items[area->stack];
    for (int32_t storey = 0; storey < tile->count; storey++) {
        const bounds *box = &who->map->sectors.items[area->first_sector + storey].bounds;
        const asc_vec3 half = vec3_scale(vec3_subtract(box->high, box->low), 0.5F);
        for (size_t index = 0; index < sizeof places / sizeof *places; index++) {
            const float x = box->low.x + half.x + places[index].x * glm_max(half.x - INSET, 0);
            const float y = box->low.y + half.y + places[index].y * glm_max(half.y - INSET, 0);
            const float z = plane_height(&tile->spans[storey].floor, x, y);
            try_place(who, (asc_vec3){x, y, z}, best);
        }
    }
}

bool asc_map_find_viewpoint(const asc_map *map, asc_vec3 *feet, float *yaw) {
    if (!asc_map_check_built(map, NULL) || feet == NULL || yaw == NULL) {
        return false;
    }
    walker who = {.map = map, .body = asc_body_default()};
    vantage best = {.worth = -1};
    const int32_t stride = 1 + map->sectors.count / SECTORS_TRIED;
    for (int32_t index = 0; index < map->regions.count; index++) {
        if (best.worth < 0 || index % stride == 0) {
            try_region(&who, &map->regions.items[index], &best);
        }
    }
    if (best.worth >= 0) {
        *feet = best.feet;
        *yaw = best.yaw;
    }
    return best.worth >= 0;
}

// How much of a sound gets to the ears. Whatever stops a shot muffles it, so glass does.
#include <ascast/trace.h>
#include <ascast/vector.h>

// Sound gets over what is lower than this above the straight line: a counter, not a wall.
#define OVER_COVER_METRES 1.0F
#define COVER_MUFFLE 0.3F
#define WALL_MUFFLE 0.92F

float asc_map_muffle(const asc_map *map, asc_vec3 ears, asc_vec3 source, float girth) {
    if (map != NULL && asc_vec3_distance(source, ears) <= girth) {
        return 0;
    }
    const asc_vec3 near_side = asc_vec3_along(source, asc_vec3_towards(source, ears), girth);
    if (asc_map_line_is_clear(map, ears, near_side, ASC_BLOCKS_SHOTS)) {
        return 0;
    }
    const asc_vec3 lift = {0, 0, OVER_COVER_METRES};
    return asc_map_line_is_clear(map, asc_vec3_add(ears, lift), asc_vec3_add(near_side, lift),
                                 ASC_BLOCKS_SHOTS)
               ? COVER_MUFFLE
               : WALL_MUFFLE;
}

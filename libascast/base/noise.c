// Endless noise from stb_perlin, which repeats every 256 units and has only 256 seeds. Space is cut
// into cubic regions. Each shows a piece of stb_perlin's noise that the seed and its place choose,
// and fades into its neighbours over its last unit.
#include <ascast/noise.h>

#include <ascast/random.h>

#include <math.h>

// stb_perlin declares these as extern, and a program that links the static library may have its
// own copy.
#define stb_perlin_noise3 asc_stb_noise
#define stb_perlin_noise3_seed asc_stb_noise_seed
#define stb_perlin_noise3_wrap_nonpow2 asc_stb_noise_wrap
#define stb_perlin_ridge_noise3 asc_stb_noise_ridge
#define stb_perlin_fbm_noise3 asc_stb_noise_fbm
#define stb_perlin_turbulence_noise3 asc_stb_noise_turbulence
// It has no prototype for this one.
static float stb_perlin_noise3_internal(float x, float y, float z, int x_wrap, int y_wrap,
                                        int z_wrap, unsigned char seed);
#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

enum { REGION_SIDE = 64, AXES = 3 };

// Floats beyond this are whole numbers of regions apart, and it keeps a region within an int64_t.
#define FARTHEST 0x1p60F

// Where a coordinate lies along one axis.
typedef struct place {
    int64_t region;
    float within;    // from 0 to REGION_SIDE
    float shares[2]; // of this region and the next
} place;

static float held_to(float value, float limit) {
    const float at_most = value < limit ? value : limit;
    return at_most > -limit ? at_most : -limit;
}

// The origin is in the middle of a region, so that small worlds never pay for a fade.
static place locate(float coordinate) {
    const double regions = (double)held_to(coordinate, FARTHEST) / REGION_SIDE + 0.5;
    const int64_t truncated = (int64_t)regions;
    const int64_t region = truncated - ((double)truncated > regions);
    place found = {region, (float)((regions - (double)region) * REGION_SIDE), {1, 0}};
    const float fade = found.within - (REGION_SIDE - 1);
    if (fade > 0) {
        // Unrelated noises keep their strength when the squares of their shares add up to 1.
        const float next = fade * fade * (3 - 2 * fade);
        const float length = sqrtf(next * next + (1 - next) * (1 - next));
        found.shares[0] = (1 - next) / length;
        found.shares[1] = next / length;
    }
    return found;
}

// The noise of the region that lies 0 or 1 steps along each axis from a point's own.
static float region_noise(uint64_t seed, const place *places, int x, int y, int z) {
    uint64_t stream = seed ^ ((uint64_t)(places[0].region + x) * 0xD1B54A32D192ED03U +
                              (uint64_t)(places[1].region + y) * 0xAEF17502108EF2D9U +
                              (uint64_t)(places[2].region + z) * 0xDB4F0B9175AE2165U);
    const uint32_t first = asc_random_bits(&stream);
    const uint32_t second = asc_random_bits(&stream);
    // The shifts have fractions, because Perlin's noise is 0 at every whole-numbered point.
    const float shifts[AXES] = {(float)(first & 0xFFFF) / 256, (float)(first >> 16) / 256,
                                (float)(second & 0xFFFF) / 256};
    return stb_perlin_noise3_seed(places[0].within - (float)(x * REGION_SIDE) + shifts[0],
                                  places[1].within - (float)(y * REGION_SIDE) + shifts[1],
                                  places[2].within - (float)(z * REGION_SIDE) + shifts[2], 0, 0, 0,
                                  (int)(second >> 24));
}

float asc_noise(uint64_t seed, asc_vec3 point) {
    if (!isfinite(point.x) || !isfinite(point.y) || !isfinite(point.z)) {
        return 0;
    }
    const place places[AXES] = {locate(point.x), locate(point.y), locate(point.z)};
    float sum = 0;
    for (int z = 0; z <= (places[2].shares[1] > 0); z++) {
        for (int y = 0; y <= (places[1].shares[1] > 0); y++) {
            for (int x = 0; x <= (places[0].shares[1] > 0); x++) {
                sum += places[0].shares[x] * places[1].shares[y] * places[2].shares[z] *
                       region_noise(seed, places, x, y, z);
            }
        }
    }
    return held_to(sum, 1);
}

float asc_noise_fractal(uint64_t seed, asc_vec3 point, int32_t octaves) {
    float sum = asc_noise(seed, point);
    float strength = 1;
    float total_strength = 1;
    for (int32_t octave = 1; octave < octaves && octave < ASC_NOISE_MAX_OCTAVES; octave++) {
        // Not seed + 1, which a caller may well use for the next field.
        seed = seed * 0x5851F42D4C957F2DU + 0x14057B7EF767814FU;
        point = (asc_vec3){2 * point.x, 2 * point.y, 2 * point.z};
        strength /= 2;
        total_strength += strength;
        sum += strength * asc_noise(seed, point);
    }
    return sum / total_strength;
}

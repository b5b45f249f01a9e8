// The bursts, a row each: shape and number, then motion, then look. Whatever may stand in front of
// a live machine is small, thin or brief.
#include "view/bursts.h"

#define EVERY_WAY 3.14159F
#define OUTWARDS 1.4F // nearly all of the side that a surface faces

// clang-format off
#define COLOUR(hex, alpha) {(hex) >> 16, (hex) >> 8 & 0xFF, (hex) & 0xFF, alpha}
#define SOLID(hex) COLOUR(hex, 255)
#define ROW(form, number) .size = sizeof(asc_burst), .shape = ASC_SHAPE_##form, .count = (number)

#define PARTY {SOLID(0xFF2D8A), SOLID(0xFFD21F), SOLID(0x12D6FF), SOLID(0x5CF02A), SOLID(0xA04CFF), SOLID(0xFF7A1A)}
#define FIRE {SOLID(0xFFF8C0), SOLID(0xFFE858), SOLID(0xFFC020), SOLID(0xFF7C08), COLOUR(0xD83008, 240), COLOUR(0x401010, 150)}
#define FLAMES "@@@##%%&&**+;:"
#define HOT_METAL {SOLID(0xFFFFE0), SOLID(0xFFD040), COLOUR(0xFF7010, 230), COLOUR(0xB02008, 150)}
#define SOOT {COLOUR(0x28242C, 220), COLOUR(0x403C48, 170), COLOUR(0x605C68, 90), COLOUR(0x707078, 10)}
#define SCRAP {SOLID(0x181820), SOLID(0x30323E), SOLID(0xD81820), SOLID(0x707888), SOLID(0x202028)}
#define VIOLET {SOLID(0xFFF0FF), SOLID(0xD890FF), SOLID(0xA040FF)}
#define SPRAY {SOLID(0xFFFFFF), COLOUR(0xC0ECFF, 240), COLOUR(0x70C0FF, 160)}

static const asc_burst bursts[BURST_COUNT] = {
    [BURST_NONE] = {ROW(PUFF, 0), .life = {1, 1}, .glyphs = " ", .colours = {SOLID(0)}},

    [BURST_LASER_SPOT] = {ROW(STAR, 1), .life = {0.16F, 0.16F},
        .radius = {0.45F, 0.1F}, .glow = 1, .glyphs = "@*+", .colours = {SOLID(0xFFFFFF), SOLID(0xFF5040), SOLID(0xFF1020)},
        .light = COLOUR(0xFF3020, 80), .light_radius = 1.6F, .light_seconds = 0.45F},
    [BURST_LASER_SPARKS] = {ROW(SPARK, 9), .cone = OUTWARDS, .speed = {2, 6}, .life = {0.15F, 0.4F}, .gravity = 10, .drag = 1,
        .glow = 1, .glyphs = "*+'.", .colours = {SOLID(0xFFF0E0), SOLID(0xFF6040), COLOUR(0xE01020, 190)}},
    [BURST_CONFETTI] = {ROW(FLAKE, 64), .flags = ASC_BURST_MOTLEY | ASC_BURST_BOUNCES,
        .cone = 0.27F, .scatter = 0.08F, .speed = {9, 42}, .life = {0.7F, 2}, .gravity = 6.5F, .drag = 5, .wander = 3.2F,
        .radius = {0.026F, 0.032F}, .glow = 1, .glyphs = "#%/~-~\\*", .colours = PARTY},
    [BURST_CONFETTI_HIT] = {ROW(FLAKE, 2), .flags = ASC_BURST_MOTLEY,
        .cone = OUTWARDS, .speed = {2, 5}, .life = {0.4F, 0.9F}, .gravity = 6, .drag = 4, .wander = 3,
        .radius = {0.04F, 0.03F}, .glow = 1, .glyphs = "#%/~-~\\*", .colours = PARTY},
    [BURST_FIZZ] = {ROW(PUFF, 2), .cone = EVERY_WAY, .speed = {0.2F, 0.9F}, .life = {0.2F, 0.5F}, .gravity = 1.5F, .drag = 2,
        .radius = {0.06F, 0.02F}, .glow = 1, .glyphs = "@Ooo:.", .colours = {SOLID(0xFFF6E0), SOLID(0xFFC060), SOLID(0xFF8C18)}},
    [BURST_FOAM] = {ROW(PUFF, 26), .cone = EVERY_WAY, .scatter = 0.3F, .speed = {4, 14}, .life = {0.16F, 0.34F}, .gravity = 5, .drag = 6,
        .radius = {0.5F, 0.3F}, .glow = 1, .glyphs = "@@8OO0ooo:.",
        .colours = {SOLID(0xE8F0F8), SOLID(0xECECEC), SOLID(0xF0E8D8), SOLID(0xF8E0B0), SOLID(0xFFB038), SOLID(0xF07008)},
        .light = COLOUR(0xFFB050, 200), .light_radius = 6, .light_seconds = 0.35F},
    [BURST_SODA_SPRAY] = {ROW(SPARK, 36), .flags = ASC_BURST_DIES, .cone = 1.7F, .speed = {5, 12}, .life = {0.5F, 1}, .gravity = 14, .drag = 1.2F,
        .glow = 1, .glyphs = "o:.", .colours = {SOLID(0xFFF6E0), SOLID(0xFFA030), COLOUR(0xE06008, 220)}},
    [BURST_BUBBLES] = {ROW(PUFF, 26), .cone = EVERY_WAY, .scatter = 1.3F, .speed = {0.4F, 2}, .life = {0.6F, 1.5F}, .delay = {0.15F, 0.4F},
        .gravity = -1.2F, .drag = 2, .wander = 1,
        .radius = {0.05F, 0.08F}, .glow = 1, .glyphs = "oOOOO*", .colours = {COLOUR(0xFFF6E0, 230), COLOUR(0xFFD090, 170)}},

    [BURST_SPARKS] = {ROW(SPARK, 8), .cone = OUTWARDS, .speed = {3, 8}, .life = {0.2F, 0.5F}, .gravity = 12, .drag = 1,
        .glow = 1, .glyphs = "*+'.", .colours = HOT_METAL},
    [BURST_GRINDING] = {ROW(SPARK, 3), .cone = 1.25F, .scatter = 0.35F, .speed = {2, 5}, .life = {0.2F, 0.4F}, .gravity = 12,
        .glow = 1, .glyphs = "*+'.", .colours = HOT_METAL},
    [BURST_FIREBALL] = {ROW(PUFF, 10), .cone = EVERY_WAY, .scatter = 0.3F, .speed = {3, 7}, .life = {0.2F, 0.36F}, .gravity = -5, .drag = 6,
        .radius = {0.55F, 0.7F}, .glow = 1, .glyphs = FLAMES, .colours = FIRE,
        .light = SOLID(0xFF9838), .light_radius = 7, .light_seconds = 0.45F},
    [BURST_EMBERS] = {ROW(SPARK, 36), .flags = ASC_BURST_BOUNCES, .cone = EVERY_WAY, .speed = {5, 13}, .life = {0.4F, 1}, .gravity = 10, .drag = 1.4F,
        .bounce = 0.45F, .glow = 1, .glyphs = "*+'.", .colours = HOT_METAL},
    [BURST_SMOKE] = {ROW(PUFF, 4), .cone = 0.6F, .scatter = 0.4F, .speed = {1.6F, 3}, .life = {0.5F, 0.8F}, .delay = {0.2F, 0.3F},
        .gravity = -2, .drag = 1.5F, .wander = 0.8F, .radius = {0.2F, 0.45F}, .glyphs = "%%&;;::.", .colours = SOOT},
    [BURST_DEBRIS] = {ROW(FLAKE, 14), .flags = ASC_BURST_MOTLEY | ASC_BURST_BOUNCES,
        .cone = 1.5F, .scatter = 0.3F, .speed = {2.5F, 6.5F}, .life = {5, 8}, .gravity = 14, .drag = 0.3F, .bounce = 0.5F,
        .radius = {0.09F, 0.08F}, .glyphs = "#/=\\%[o]", .colours = SCRAP},
    [BURST_CHAIN] = {ROW(PUFF, 26), .cone = EVERY_WAY, .scatter = 2.2F, .speed = {1, 3}, .life = {0.4F, 0.6F}, .delay = {0, 1.5F},
        .gravity = -4, .drag = 4, .radius = {0.3F, 1.3F}, .glow = 1, .glyphs = FLAMES, .colours = FIRE,
        .light = SOLID(0xFF9838), .light_radius = 12, .light_seconds = 3},
    [BURST_CHAIN_SPARKS] = {ROW(SPARK, 130), .cone = EVERY_WAY, .scatter = 1.5F, .speed = {5, 15}, .life = {0.4F, 0.9F}, .delay = {0, 1.7F},
        .gravity = 10, .drag = 1.2F, .glow = 1, .glyphs = "*+'.", .colours = HOT_METAL},
    [BURST_FINALE] = {ROW(PUFF, 14), .cone = EVERY_WAY, .scatter = 0.8F, .speed = {5, 12}, .life = {0.7F, 1.2F}, .delay = {1.5F, 1.6F},
        .gravity = -5, .drag = 4.5F, .radius = {0.8F, 2}, .glow = 1, .glyphs = FLAMES, .colours = FIRE},
    [BURST_WRECKAGE] = {ROW(FLAKE, 50), .flags = ASC_BURST_MOTLEY | ASC_BURST_BOUNCES,
        .cone = 1.6F, .scatter = 1, .speed = {4, 10}, .life = {9, 14}, .delay = {1.4F, 1.6F}, .gravity = 14, .drag = 0.3F, .bounce = 0.5F,
        .radius = {0.16F, 0.14F}, .glyphs = "#/=\\%[o]", .colours = SCRAP},
    [BURST_WISP] = {ROW(PUFF, 1), .cone = 0.4F, .scatter = 0.12F, .speed = {0.9F, 1.5F}, .life = {0.7F, 1.1F}, .gravity = -1, .drag = 1, .wander = 0.7F,
        .radius = {0.08F, 0.3F}, .glyphs = "%&;;::.", .colours = SOOT},
    [BURST_EXHAUST] = {ROW(PUFF, 1), .cone = EVERY_WAY, .speed = {0.1F, 0.5F}, .life = {0.6F, 1}, .delay = {0.04F, 0.04F}, .gravity = -0.8F, .drag = 1,
        .radius = {0.1F, 0.34F}, .glow = 0.6F, .glyphs = "@#%&;;::..",
        .colours = {SOLID(0xFFC040), COLOUR(0x786860, 210), COLOUR(0x68646C, 160), COLOUR(0x787880, 100), COLOUR(0x888890, 10)}},
    [BURST_BOLT_TRAIL] = {ROW(PUFF, 1), .life = {0.16F, 0.22F}, .delay = {0.02F, 0.02F},
        .radius = {0.13F, 0.03F}, .glow = 1, .glyphs = "*+:.", .colours = {COLOUR(0xFF70B0, 240), COLOUR(0xFF1870, 200), COLOUR(0xA00840, 90)}},
    [BURST_BOLT_HIT] = {ROW(PUFF, 1), .life = {0.16F, 0.16F},
        .radius = {0.12F, 0.32F}, .glow = 1, .glyphs = "@#*+:", .colours = {SOLID(0xFFF0E0), SOLID(0xFF4090), COLOUR(0xA00840, 130)}},
    [BURST_CHARGE] = {ROW(STAR, 1), .scatter = 0.65F, .speed = {0.4F, 1}, .life = {0.15F, 0.28F},
        .radius = {0.14F, 0.02F}, .glow = 1, .glyphs = "*+.", .colours = {SOLID(0xFFE0C0), SOLID(0xFF4020)}},
    [BURST_DAZE] = {ROW(STAR, 1), .cone = OUTWARDS, .scatter = 0.3F, .speed = {0.5F, 0.9F}, .life = {0.45F, 0.6F}, .drag = 1,
        .radius = {0.16F, 0.08F}, .glow = 1, .glyphs = "*", .colours = {SOLID(0xFFFFC0), SOLID(0xFFD820)}},
    [BURST_ARRIVAL] = {ROW(SPARK, 1), .scatter = 0.8F, .speed = {1, 3}, .life = {0.2F, 0.45F}, .gravity = -8,
        .glow = 1, .glyphs = "*+.", .colours = {SOLID(0xFFFFFF), SOLID(0xFF6070), COLOUR(0xE01040, 180)}},

    [BURST_DUST] = {ROW(PUFF, 2), .cone = 0.8F, .speed = {0.5F, 1.2F}, .life = {0.35F, 0.6F}, .delay = {0.05F, 0.1F}, .gravity = -1, .drag = 3,
        .radius = {0.05F, 0.2F}, .glyphs = ";::.", .colours = {COLOUR(0x585058, 190), COLOUR(0x888088, 20)}},
    [BURST_SPLASH] = {ROW(SPARK, 50), .cone = 0.55F, .scatter = 0.6F, .speed = {3.5F, 7}, .life = {0.55F, 0.95F}, .gravity = 12,
        .glow = 1, .glyphs = "oo:'.", .colours = SPRAY},
    [BURST_DROPS] = {ROW(SPARK, 9), .cone = 0.4F, .scatter = 0.06F, .speed = {2, 4.5F}, .life = {0.35F, 0.65F}, .gravity = 12,
        .glow = 1, .glyphs = "oo:'.", .colours = SPRAY},
    [BURST_WAKE] = {ROW(FLAKE, 5), .cone = 0.6F, .scatter = 0.6F, .speed = {2, 5}, .life = {0.4F, 0.7F}, .gravity = 8, .drag = 2,
        .radius = {0.035F, 0.015F}, .glow = 1, .glyphs = "~o~-", .colours = SPRAY},
    [BURST_GLINT] = {ROW(STAR, 1), .scatter = 0.4F, .speed = {0.2F, 0.4F}, .life = {0.4F, 0.55F},
        .radius = {0.16F, 0.02F}, .glow = 1, .glyphs = "+*+.", .colours = {SOLID(0xFFFFFF), SOLID(0xFFE070)}},
    [BURST_SPARKLE] = {ROW(STAR, 22), .cone = 0.9F, .scatter = 0.5F, .speed = {2, 4.5F}, .life = {0.4F, 0.8F}, .gravity = 2, .drag = 2.5F,
        .radius = {0.07F, 0.01F}, .glow = 1, .glyphs = "**+.", .colours = {SOLID(0xFFFFFF), SOLID(0xFFE070), COLOUR(0xFFB020, 200)}},
    [BURST_ARCS] = {ROW(SPARK, 90), .flags = ASC_BURST_BOUNCES, .cone = EVERY_WAY, .scatter = 0.3F, .speed = {2, 7}, .life = {0.3F, 0.8F},
        .delay = {0, 1.1F}, .gravity = 10, .wander = 8, .bounce = 0.4F,
        .glow = 1, .glyphs = "*+'.", .colours = {SOLID(0xFFFFFF), SOLID(0x70F0FF), COLOUR(0x2070FF, 190)},
        .light = COLOUR(0x60D0FF, 200), .light_radius = 6, .light_seconds = 1.3F},
    [BURST_ALL_CLEAR] = {ROW(STAR, 16), .scatter = 0.5F, .speed = {0.5F, 1.4F}, .life = {0.5F, 0.9F}, .delay = {0, 0.4F},
        .radius = {0.08F, 0.01F}, .glow = 1, .glyphs = "*+.", .colours = {SOLID(0xE0FFE8), SOLID(0x40F080)}},
    [BURST_PORTAL] = {ROW(STAR, 1), .cone = 0.5F, .scatter = 1.7F, .speed = {0.8F, 2.4F}, .life = {0.9F, 1.8F}, .wander = 2,
        .radius = {0.08F, 0.02F}, .glow = 1, .glyphs = "*+.", .colours = VIOLET},
    [BURST_DESCENT] = {ROW(STAR, 70), .cone = EVERY_WAY, .scatter = 1, .speed = {0.5F, 3}, .life = {0.5F, 1.3F}, .drag = 1, .wander = 3,
        .radius = {0.06F, 0.01F}, .glow = 1, .glyphs = "*+.", .colours = VIOLET,
        .light = COLOUR(0xA040FF, 255), .light_radius = 8, .light_seconds = 1.2F},
};
// clang-format on

bool bursts_add(asc_particles *pool, asc_error *error) {
    for (int32_t row = 0; row < BURST_COUNT; row++) {
        if (asc_particles_add_burst(pool, &bursts[row], error) == ASC_NONE) {
            return false;
        }
    }
    return true;
}

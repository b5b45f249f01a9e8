// Every burst of particles in the game.
#ifndef MALL_VIEW_BURSTS_H
#define MALL_VIEW_BURSTS_H

#include <ascast/particles.h>

typedef enum burst {
    BURST_NONE,
    // The player's weapons.
    BURST_LASER_SPOT,
    BURST_LASER_SPARKS,
    BURST_CONFETTI,
    BURST_CONFETTI_HIT,
    BURST_FIZZ,
    BURST_FOAM,
    BURST_SODA_SPRAY,
    BURST_BUBBLES,
    // The machines.
    BURST_SPARKS,
    BURST_GRINDING,
    BURST_FIREBALL,
    BURST_EMBERS,
    BURST_SMOKE,
    BURST_DEBRIS,
    BURST_CHAIN,
    BURST_CHAIN_SPARKS,
    BURST_FINALE,
    BURST_WRECKAGE,
    BURST_WISP,
    BURST_EXHAUST,
    BURST_BOLT_TRAIL,
    BURST_BOLT_HIT,
    BURST_CHARGE,
    BURST_DAZE,
    BURST_ARRIVAL,
    // The mall.
    BURST_DUST,
    BURST_SPLASH,
    BURST_DROPS,
    BURST_WAKE,
    BURST_GLINT,
    BURST_SPARKLE,
    BURST_ARCS,
    BURST_ALL_CLEAR,
    BURST_PORTAL,
    BURST_DESCENT,
    BURST_COUNT,
} burst;

// Adds them to an empty pool, so that each has its own number as its id.
bool bursts_add(asc_particles *pool, asc_error *error);

#endif

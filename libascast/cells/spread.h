// A colour's four bytes, sixteen bits apart, so that one sum or product works on them all.
#ifndef ASC_CELLS_SPREAD_H
#define ASC_CELLS_SPREAD_H

#include <ascast/base.h>

#include <string.h>

#define ASC_SPREAD_ONES UINT64_C(0x0001000100010001)
#define ASC_SPREAD_BYTES (ASC_SPREAD_ONES * UINT8_MAX)

static inline uint64_t asc_spread(asc_colour colour) {
    uint32_t bytes;
    memcpy(&bytes, &colour, sizeof bytes);
    return (bytes | (uint64_t)bytes << 24) & ASC_SPREAD_BYTES;
}

// The colour whose channels are these over 255, to the nearest. None may be above 255 squared.
static inline asc_colour asc_spread_share(uint64_t products) {
    const uint64_t raised = products + ASC_SPREAD_ONES * 128;
    const uint64_t shares = (raised + (raised >> 8 & ASC_SPREAD_BYTES)) >> 8 & ASC_SPREAD_BYTES;
    const uint32_t bytes = (uint32_t)(shares | shares >> 24);
    asc_colour colour;
    memcpy(&colour, &bytes, sizeof colour);
    return colour;
}

#endif

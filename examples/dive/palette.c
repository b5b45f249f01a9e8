// The materials' ramps and colours.
#include "palette.h"

const look looks[MATERIAL_COUNT] = {
    [CHALK] = {" ..::;;%%#", {0.95F, 0.82F, 0.6F}, 0},
    [SLATE] = {" .,,:==EE#", {0.66F, 0.7F, 0.85F}, 0},
    [BASALT] = {" .:++xxXH#", {0.72F, 0.55F, 0.56F}, 0},
    [MOSS] = {" .,,\"\"vwW&", {0.25F, 1, 0.5F}, 0.75F},
    [CRYSTAL] = {" .'^^<>AV*", {0.62F, 0.42F, 1}, 1},
    [EMBER] = {" .~~ooO08@", {1, 0.36F, 0.1F}, 1},
};

const tint behind_tint = {0.15F, 0.75F, 0.95F};
const tint before_tint = {0.95F, 0.35F, 0.6F};

// The library's estimate of a bake, with a far lower limit. No input is then slow by right, and one
// that takes long shows a fault in the estimate.
#include <ascast/map.h>

#define ASC_MAP_MAX_BAKE_MILLIONS 20

#include "world/light/bake_cost.c" // NOLINT(bugprone-suspicious-include)

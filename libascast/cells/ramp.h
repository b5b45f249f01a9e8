// The ramp that anything without one of its own uses.
#ifndef ASC_CELLS_RAMP_H
#define ASC_CELLS_RAMP_H

#define ASC_CLASSIC_RAMP " .:-=+*#%@"

#endif

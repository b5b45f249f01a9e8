// Times the ticks of a crowd.
#include "crowd.h"
#include "row.h"
#include "timing.h"

#include <stdio.h>

enum { CROWD_TICKS = 600 };

bool crowd_rows(asc_error *error) {
    static const int32_t sizes[] = {1000, 10000};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        char name[64];
        snprintf(name, sizeof name, "crowd %d bodies", (int)sizes[i]);
        if (!row_is_wanted(name)) {
            continue;
        }
        crowd *walkers = crowd_create(sizes[i], error);
        double times[CROWD_TICKS];
        bool is_well = walkers != NULL;
        for (int32_t tick = 0; is_well && tick < CROWD_TICKS; tick++) {
            const double start = cpu_milliseconds();
            is_well = crowd_tick(walkers, error);
            times[tick] = cpu_milliseconds() - start;
        }
        crowd_destroy(walkers);
        if (!is_well) {
            return false;
        }
        row_times(name, times, CROWD_TICKS);
    }
    return true;
}

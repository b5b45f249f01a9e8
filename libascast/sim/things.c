// Turns a map's things into actors.
#include "base/options.h"
#include "base/values.h"
#include "sim/state.h"
#include "world/validate.h"

#include <ascast/place.h>

asc_status asc_simulation_add_things(asc_simulation *simulation, const char *kind,
                                     const asc_actor *actor, asc_error *error) {
    asc_actor copy;
    if (!asc_valid_simulation(simulation, error) || !asc_valid_name(kind, "the kind", error) ||
        !ASC_READ_OPTIONS(asc_actor, copy, actor, error)) {
        return INVALID;
    }
    for (asc_id id = 0; id < asc_map_thing_count(simulation->map); id++) {
        const asc_thing *thing = asc_map_thing(simulation->map, id);
        asc_error cause;
        copy.body.position = thing->position;
        copy.yaw = thing->yaw;
        if (asc_same_name(thing->kind, kind) &&
            asc_simulation_add_actor(simulation, &copy, &cause) == ASC_NONE) {
            return asc_fail(error, cause.status, "%s%sthe %s: %s", thing->origin,
                            thing->origin[0] != '\0' ? ": " : "", thing->kind, cause.message);
        }
    }
    return ASC_OK;
}

// Runs statements, knowing none of them: each brings its own `run` from grammar.c.
#include "formats/level/statement.h"

bool asc_level_run(loader *load, const statement *first, int32_t count, scope *within) {
    for (int32_t i = 0; i < count; i += 1 + first[i].body_count) {
        if (first[i].type->run != NULL && !first[i].type->run(load, &first[i], within)) {
            return false;
        }
    }
    return true;
}

// Reads the `at` and `yaw` of a room, a group or an area.
#include "formats/level/frame.h"

const option asc_level_frame_options[] = {
    OPTION("at", POINT, frame, origin), OPTION("yaw", ANGLE, frame, yaw), {0}};

bool asc_level_enter(loader *load, const statement *given, frame *where) {
    static const option the_rest[] = {UNREAD("", ANY), {0}};
    frame own = {0};
    const option_set sets[MAX_OPTION_SETS] = {{asc_level_frame_options, &own}, {the_rest, &own}};
    if (!asc_level_read_options(load, given, sets)) {
        return false;
    }
    *where = frame_within(*where, own);
    return true;
}

// Times the ascast command, from launch to exit.
#include "child.h"
#include "row.h"
#include "scratch.h"

enum { RUNS = 3 };

bool command_rows(asc_error *error) {
    static const struct {
        const char *name, *command, *level, *output;
    } jobs[] = {
        {"ascast check room", "check", SOURCE_ROOT "/examples/room.level", NULL},
        {"ascast check mall", "check", SOURCE_ROOT "/game/data/mall.level", NULL},
        {"ascast shot mall", "shot", SOURCE_ROOT "/game/data/mall.level", "shot.png"},
    };
    for (size_t index = 0; index < sizeof jobs / sizeof *jobs; index++) {
        if (!row_is_wanted(jobs[index].name)) {
            continue;
        }
        const bool has_output = jobs[index].output != NULL;
        const scratch_path output = scratch_file(has_output ? jobs[index].output : "");
        const char *const arguments[] = {COMMAND_PATH, jobs[index].command, jobs[index].level,
                                         has_output ? output.text : NULL, NULL};
        double times[RUNS];
        for (int32_t run = 0; run < row_passes(RUNS); run++) {
            child command;
            if (!child_run(&command, arguments)) {
                return row_fail(error, "the ascast command failed");
            }
            times[run] = command.milliseconds;
        }
        row_times(jobs[index].name, times, row_passes(RUNS));
    }
    return true;
}

// Who draws a frame: the kernel that suits the processor, and the tasks that share its columns.
#ifndef ASC_RENDER_DISPATCH_H
#define ASC_RENDER_DISPATCH_H

#include "render/kernel/kernel.h"

typedef struct dispatch {
    const kernel *kernel;
    asc_run_tasks_callback run;
    void *user;
    int32_t count;       // of tasks, at most
    size_t scratch_size; // of each
} dispatch;

// `max_lanes` is as the option.
const kernel *asc_fastest_kernel(int32_t max_lanes);

bool asc_dispatch_init(dispatch *tasks, const asc_renderer_options *options, asc_error *error);

// Draws a job for the whole grid, whose scratch has room for every task.
void asc_dispatch_frame(const dispatch *tasks, const job *whole);

#endif

#include "render/dispatch.h"

#include "base/error.h"

const kernel *asc_fastest_kernel(int32_t max_lanes) {
#ifdef ASC_HAS_WIDE_KERNELS
    const int32_t allowed = max_lanes > 0 ? max_lanes : INT32_MAX;
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                          __builtin_cpu_supports("bmi2");
    // VBMI2 is not used. It rules out the first processors with AVX-512, which slow their clocks
    // for it.
    if (allowed >= asc_kernel_avx512.lanes && has_avx2 && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512vbmi2")) {
        return &asc_kernel_avx512;
    }
    if (allowed >= asc_kernel_avx2.lanes && has_avx2) {
        return &asc_kernel_avx2;
    }
#else
    (void)max_lanes;
#endif
    return &asc_kernel_baseline;
}

bool asc_dispatch_init(dispatch *tasks, const asc_renderer_options *options, asc_error *error) {
    const int32_t count = options->run_tasks != NULL ? options->task_count : 1;
    if (options->max_lanes < 0) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the most lanes must be 0 or more, not %d",
                 (int)options->max_lanes);
        return false;
    }
    if (count < 1 || count > ASC_FRAME_MAX_TASKS) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the task count must be from 1 to %d, not %d",
                 ASC_FRAME_MAX_TASKS, (int)count);
        return false;
    }
    *tasks = (dispatch){asc_fastest_kernel(options->max_lanes), options->run_tasks, options->user,
                        count, 0};
    return true;
}

// A frame, as its tasks see it. Each has an equal share of the strips.
typedef struct frame {
    const dispatch *tasks;
    const job *whole;
    int32_t strips, shares;
} frame;

static int32_t first_column_of(const frame *cut, int32_t share) {
    return cut->strips * share / cut->shares * cut->tasks->kernel->lanes;
}

static void draw_share(void *work, int32_t index) {
    const frame *cut = work;
    job share = *cut->whole;
    share.first_column = first_column_of(cut, index);
    share.end_column = first_column_of(cut, index + 1);
    share.scratch = (char *)share.scratch + cut->tasks->scratch_size * index;
    cut->tasks->kernel->draw(&share);
}

void asc_dispatch_frame(const dispatch *tasks, const job *whole) {
    const int32_t strips = (whole->end_column - 1) / tasks->kernel->lanes + 1;
    frame cut = {tasks, whole, strips, strips < tasks->count ? strips : tasks->count};
    for (int32_t share = 1; share < cut.shares; share++) {
        asc_figures_settle(whole->figures, first_column_of(&cut, share));
    }
    if (cut.shares > 1) {
        tasks->run(tasks->user, draw_share, &cut, cut.shares);
    } else {
        draw_share(&cut, 0);
    }
}

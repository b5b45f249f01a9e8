// Every exported function, with each of its allocations refused in turn.
#include "faults/calls/trial.h"
#include "support/suite.h"

#include <stdio.h>

typedef struct refusal {
    int32_t number; // of the request within the call, from 1
    bool was_met;
} refusal;

static void refuse_then_call_again(trial *each, void *user) {
    refusal *asked = user;
    sample_budget.refuse_one = sample_budget.requests + asked->number;
    const bool is_done = trial_call(each);
    asked->was_met = sample_budget.requests >= sample_budget.refuse_one;
    sample_budget.refuse_one = 0;
    if (is_done || !asked->was_met) {
        return; // whether the samples suit it is the other suite's concern
    }
    if (each->error.status != ASC_ERROR_MEMORY) {
        complain("it gives status %d: %s", each->error.status, each->error.message);
    }
    if (!trial_call(each)) {
        complain("it fails with memory too, afterwards: %s", each->error.message);
    }
}

static void want_of_memory_is_an_error_that_leaks_and_spoils_nothing(const api_function *function) {
    refusal asked = {.was_met = true};
    while (asked.was_met) {
        char label[64];
        snprintf(label, sizeof label, "request %d refused", ++asked.number);
        trial_run(function, label, refuse_then_call_again, &asked);
    }
    if (is_maker(function) && asked.number == 1) {
        complain("it takes nothing from the caller's allocator");
    }
}

const char *add_tests(TCase *tests) {
    add_for_each_function(tests, want_of_memory_is_an_error_that_leaks_and_spoils_nothing);
    return "no memory";
}

// One call of an exported function, with sample arguments that a test may spoil first.
#ifndef TESTS_FAULTS_TRIAL_H
#define TESTS_FAULTS_TRIAL_H

#include "faults/calls/samples.h"

#include <check.h>

// Room for a value of any parameter's or result's type.
typedef union any_value {
    void *pointer;
    int32_t integer;
    max_align_t aligned;
    char bytes[sizeof(asc_body)];
} any_value;

typedef struct trial {
    const api_function *function;
    any_value arguments[API_MAX_PARAMETERS], result;
    void *blocks[API_MAX_PARAMETERS]; // that the arguments point to, or NULL
    asc_error error;
} trial;

// Runs `test` on fresh samples, and then checks that they still work and leave no memory behind.
// `label` names the case in any complaint or crash.
void trial_run(const api_function *function, const char *label, void (*test)(trial *, void *),
               void *user);

// Changes the samples for the few functions that need their objects in another state.
void suit_arguments(trial *each);

// Makes the call. Returns false if it failed, and complains if its result and its error disagree.
bool trial_call(trial *each);

// Writes a number in the form that a leaf has.
void put_number(void *place, const api_leaf *leaf, double number);

// Whether it takes an asc_error.
bool can_fail(const api_function *function);

// Whether it gives the caller an object to free.
bool is_maker(const api_function *function);

// Whether a function is one of a list of names that ends with NULL.
bool is_among(const api_function *function, const char *const *names);

// Adds a test for each function, under its name, which fails if `test` leads to any complaint.
void add_for_each_function(TCase *tests, void (*test)(const api_function *function));

#endif

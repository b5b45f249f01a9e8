// Good arguments for any exported function, chosen by each parameter's type and name. A function
// that they do not suit fails both suites until it has a row in values.c, structs.c or objects.c.
#ifndef TESTS_FAULTS_SAMPLES_H
#define TESTS_FAULTS_SAMPLES_H

#include "faults/calls/table.h"
#include "support/budget.h"

// A name as text, which the compiler has checked.
#define TYPE_NAME(type) (&#type[0 * sizeof(type *)])
#define FUNCTION_NAME(function) (&#function[0 * sizeof(&(function))])

#define OBJECT(type) ((type *)sample_object(TYPE_NAME(type)))

// In the sample map, and free for a body.
#define SAMPLE_PLACE ((asc_vec3){2.5F, 2.5F, 0})
#define OTHER_PLACE ((asc_vec3){4.5F, 3.5F, 0})

// What every sample takes its memory from.
extern budget sample_budget;
extern const asc_allocator sample_allocator;

extern const char sample_level[], sample_track[];
extern const asc_instrument sample_instrument;

// Moves to a scratch folder with the files that calls load, and out of reach of any screen.
void samples_enter(void);

// The object of a type, which is made when it is first asked for.
void *sample_object(const char *type);

// Adds an object that has been made elsewhere, or drops one that is freed elsewhere.
void samples_adopt(const char *type, void *object);
void samples_forget(const void *object);

// Does the usual work of an object, or of each, which must succeed or meet a stated limit.
void sample_use(const char *type, void *object);
void samples_use(void);

// Frees the objects.
void samples_free(void);

void sample_struct(const api_type *type, void *it);

// A parameter's number, and its text or bytes with their size.
double sample_number(const api_function *function, const api_leaf *parameter);
const void *sample_bytes(const api_function *function, const api_leaf *parameter, size_t *size);

// Writes a callback of a type.
void sample_callback(const char *type, void *callback);

asc_status sample_tick(asc_app *app, const asc_command *command, asc_error *error);
asc_status sample_draw(asc_app *app, asc_view *view, asc_error *error);
asc_status sample_write(void *user, const char *text, size_t length, asc_error *error);

// Notes a fault of the call on trial, and goes on.
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif

#include "older.h"

#include <check.h>
#include <stdio.h>
#include <string.h>

// As a float the poison is NaN, as an integer -1, and as a pointer unreadable.
enum { POISON = 0xFF, MAX_STRUCT_BYTES = 1024, MAX_STRUCTS = 256 };

typedef struct field {
    const char *type;
    size_t offset;
} field;

#define STRUCT(...)
#define CONSTANT(...)

static const char *const option_types[] = {
#define OPTIONS(type, ...) #type,
#define FIELD(...)
#include "layouts.def"
#undef OPTIONS
#undef FIELD
};

static const field fields[] = {
#define OPTIONS(...)
#define FIELD(type, name, ...) {#type, offsetof(type, name)},
#include "layouts.def"
};

typedef struct trial {
    _Alignas(max_align_t) unsigned char whole[MAX_STRUCT_BYTES];
    _Alignas(max_align_t) unsigned char passed[MAX_STRUCT_BYTES];
    const char *type;
    size_t known_size; // The bytes of the fields that the older program knows.
    size_t passed_size;
    bool is_cut;
} trial;

static struct {
    int field_count;
    bool is_short;
    older_outcomes *outcomes;
    int trial_count;
    trial trials[MAX_STRUCTS];
} run;

// The field at `index` in a struct, or NULL.
static const field *field_of(const char *type, int index) {
    for (size_t row = 0; row < sizeof fields / sizeof *fields; row++) {
        if (strcmp(fields[row].type, type) == 0 && index-- == 0) {
            return &fields[row];
        }
    }
    return NULL;
}

int older_most_fields(void) {
    int most = 0;
    for (size_t row = 0; row < sizeof option_types / sizeof *option_types; row++) {
        while (field_of(option_types[row], most) != NULL) {
            most++;
        }
    }
    return most;
}

void older_begin(int field_count, bool is_short, older_outcomes *outcomes) {
    *outcomes = (older_outcomes){0};
    run.field_count = field_count;
    run.is_short = is_short;
    run.outcomes = outcomes;
    run.trial_count = 0;
}

void older_add(const char *type, size_t size) {
    ck_assert(run.trial_count < MAX_STRUCTS && size < MAX_STRUCT_BYTES);
    const field *first_unknown = field_of(type, run.field_count);
    trial *added = &run.trials[run.trial_count++];
    *added = (trial){.type = type, .known_size = first_unknown ? first_unknown->offset : size};
    added->passed_size = run.is_short ? added->known_size : size;
    memset(added->passed, POISON, sizeof added->passed);
}

void *older_whole(void) {
    return run.trials[run.trial_count - 1].whole;
}

void *older_passed(void) {
    return run.trials[run.trial_count - 1].passed;
}

size_t older_passed_size(void) {
    return run.trials[run.trial_count - 1].passed_size;
}

static trial *trial_of(const void *whole) {
    trial *found = run.trials;
    while (found->whole != whole) {
        found++;
    }
    return found;
}

void *cut(const void *whole) {
    trial *found = trial_of(whole);
    uint32_t stated = 0;
    memcpy(&stated, found->passed, sizeof stated);
    ck_assert_msg(stated == found->passed_size, "%s states the wrong size", found->type);
    memcpy(found->passed + sizeof stated, found->whole + sizeof stated,
           found->known_size - sizeof stated);
    found->is_cut = true;
    return found->passed;
}

asc_error *noted(void) {
    ck_assert_int_lt(run.outcomes->count, OLDER_MAX_CALLS);
    return &run.outcomes->errors[run.outcomes->count++];
}

static bool was_tried(const char *type) {
    for (int index = 0; index < run.trial_count; index++) {
        if (run.trials[index].is_cut && strcmp(run.trials[index].type, type) == 0) {
            return true;
        }
    }
    return false;
}

void older_end(void) {
    for (int index = 0; index < run.trial_count; index++) {
        const trial *tried = &run.trials[index];
        size_t byte = tried->passed_size;
        while (byte < MAX_STRUCT_BYTES && tried->passed[byte] == POISON) {
            byte++;
        }
        ck_assert_msg(byte == MAX_STRUCT_BYTES, "byte %zu of an %s of %zu bytes was written", byte,
                      tried->type, tried->passed_size);
    }
    char missing[2048] = "";
    for (size_t row = 0; row < sizeof option_types / sizeof *option_types; row++) {
        if (!was_tried(option_types[row])) {
            const size_t used = strlen(missing);
            snprintf(missing + used, sizeof missing - used, " %s", option_types[row]);
        }
    }
    ck_assert_msg(missing[0] == '\0', "older_callers.c needs a call with each of:%s", missing);
}

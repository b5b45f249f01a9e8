// Every exported function, with each argument and each field of its structs spoilt in turn. None
// may crash or harm an object, and the rules of <ascast/base.h> say which must fail.
#include "faults/calls/trial.h"
#include "support/suite.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define BIT(sort) (1U << (sort))
#define REALS (BIT(SORT_FLOAT) | BIT(SORT_DOUBLE))
#define WHOLES (BIT(SORT_INTEGER) | BIT(SORT_ID))
#define POINTERS (BIT(SORT_TEXT) | BIT(SORT_POINTER) | BIT(SORT_ALLOCATOR))

enum { PATH_BYTES = 64 };

static char long_text[2 * ASC_FILE_PATH_MAX_BYTES];

typedef struct poison {
    const char *name;
    uint32_t sorts;
    double number;
    const char *text;
} poison;

static const poison poisons[] = {
    {"NaN", REALS, .number = NAN},
    {"infinity", REALS, .number = INFINITY},
    {"-infinity", REALS, .number = -INFINITY},
    {"the greatest float", REALS, .number = FLT_MAX},
    {"the least float", REALS, .number = -FLT_MAX},
    {"a tiny float", REALS, .number = FLT_TRUE_MIN},
    {"INT32_MAX", WHOLES, .number = INT32_MAX},
    {"INT32_MIN", WHOLES | BIT(SORT_COUNT), .number = INT32_MIN},
    {"-1", REALS | WHOLES | BIT(SORT_COUNT), .number = -1},
    {"0", REALS | WHOLES | BIT(SORT_COUNT) | BIT(SORT_SIZE), .number = 0},
    {"NULL", POINTERS, .text = NULL},
    {"empty", BIT(SORT_TEXT), .text = ""},
    {"not UTF-8", BIT(SORT_TEXT), .text = "\x1b\xff\n\xe2\x82"},
    {"very long", BIT(SORT_TEXT), .text = long_text},
};

// What a call does not use, or as its header says takes in its stride, by the start of its name.
static const struct {
    const char *function, *name;
} overlooked[] = {
    {FUNCTION_NAME(asc_simulation_add_actor), "actor.last_position"},
    {FUNCTION_NAME(asc_simulation_add_actor), "actor.body.water_depth"},
    {FUNCTION_NAME(asc_simulation_add_things), "actor.last_position"},
    {FUNCTION_NAME(asc_simulation_add_things), "actor.body.water_depth"},
    {FUNCTION_NAME(asc_simulation_add_things), "actor.body.position"},
    {FUNCTION_NAME(asc_simulation_add_things), "actor.yaw"},
    {FUNCTION_NAME(asc_simulation_trace), "attacker"},
    {FUNCTION_NAME(asc_debug_draw), "view."},
};

// Their headers give another result for a NULL object, in words other than those.
static const char *const answer_null[] = {FUNCTION_NAME(asc_app_action_label),
                                          FUNCTION_NAME(asc_app_time_script),
                                          FUNCTION_NAME(asc_app_watch_script),
                                          FUNCTION_NAME(asc_display_pixel_ratio),
                                          FUNCTION_NAME(asc_display_state),
                                          FUNCTION_NAME(asc_map_muffle),
                                          FUNCTION_NAME(asc_menu_update),
                                          FUNCTION_NAME(asc_random_between),
                                          FUNCTION_NAME(asc_store_get_number),
                                          FUNCTION_NAME(asc_store_get_switch),
                                          FUNCTION_NAME(asc_store_get_text),
                                          FUNCTION_NAME(asc_touch_place),
                                          NULL};

// A parameter or, with a `field`, a part of the struct that it is or points to.
typedef struct target {
    int index;
    const api_leaf *field;
    const char *path; // such as "actor.body.radius"
    const poison *given;
} target;

static bool is_named(const api_value *value, const char *name) {
    return strcmp(value->leaf.name, name) == 0;
}

static bool is_input(const api_value *value) {
    return value->leaf.sort == SORT_STRUCT ||
           strncmp(value->spelling, "const", strlen("const")) == 0;
}

static bool must_fail(const api_function *function, const target *aim) {
    const api_value *value = &function->parameters[aim->index];
    for (size_t row = 0; row < sizeof overlooked / sizeof *overlooked; row++) {
        if (strcmp(overlooked[row].function, function->name) == 0 &&
            strncmp(overlooked[row].name, aim->path, strlen(overlooked[row].name)) == 0) {
            return false;
        }
    }
    if (!isfinite(aim->given->number)) {
        return aim->field == NULL || is_input(value);
    }
    if (aim->field != NULL) {
        return false;
    }
    if (value->leaf.sort == SORT_ID) {
        return fabs(aim->given->number) >= INT32_MAX;
    }
    if (value->leaf.sort == SORT_COUNT) {
        return aim->given->number < 0;
    }
    const bool is_null = (BIT(value->leaf.sort) & POINTERS) != 0 && aim->given->text == NULL;
    return is_null && !is_named(value, "error") && !is_named(value, "allocator") &&
           !function->speaks_of_null;
}

static bool is_nothing(const trial *each) {
    static const any_value zeroes;
    const api_leaf *result = &each->function->result.leaf;
    return memcmp(each->result.bytes, zeroes.bytes, result->size) == 0 ||
           (result->size == sizeof(int32_t) && each->result.integer == ASC_NONE);
}

// With a size after it, text has that many bytes.
static void spoil(trial *each, const target *aim) {
    const api_value *value = &each->function->parameters[aim->index];
    const api_leaf *leaf = aim->field != NULL ? aim->field : &value->leaf;
    char *place = each->arguments[aim->index].bytes;
    if (aim->field != NULL) {
        place = (value->leaf.sort == SORT_STRUCT ? place : each->blocks[aim->index]) + leaf->offset;
    }
    if ((BIT(leaf->sort) & POINTERS) == 0) {
        put_number(place, leaf, aim->given->number);
        return;
    }
    memcpy(place, &aim->given->text, sizeof aim->given->text);
    if (aim->field == NULL && aim->given->text != NULL && value[1].leaf.sort == SORT_SIZE) {
        put_number(&each->arguments[aim->index + 1], &value[1].leaf,
                   (double)strlen(aim->given->text));
    }
}

static void call_spoilt(trial *each, void *user) {
    const target *aim = user;
    const api_function *function = each->function;
    const api_value *value = &function->parameters[aim->index];
    spoil(each, aim);
    const bool is_done = trial_call(each);
    if (can_fail(function) && is_done && must_fail(function, aim)) {
        complain("it succeeds");
    }
    const bool is_object = aim->index == 0 && value->leaf.sort == SORT_POINTER &&
                           !function->speaks_of_null && !is_among(function, answer_null);
    const bool is_unknown_id = value->leaf.sort == SORT_ID && fabs(aim->given->number) >= INT32_MAX;
    if (!can_fail(function) && aim->field == NULL && (is_object || is_unknown_id) &&
        !is_nothing(each)) {
        complain("it gives a result that its comment does not tell of");
    }
}

// Then it would wait, as it is asked to.
static bool asks_to_wait(const api_leaf *leaf, const poison *given) {
    return strcmp(leaf->name, "wait_seconds") == 0 && given->number > 1;
}

static void try_poisons(const api_function *function, int index, const api_leaf *field) {
    const api_leaf *parameter = &function->parameters[index].leaf;
    const api_leaf *leaf = field != NULL ? field : parameter;
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s%s%s", parameter->name, field != NULL ? "." : "",
             field != NULL ? field->name : "");
    for (const poison *given = poisons; given < poisons + sizeof poisons / sizeof *poisons;
         given++) {
        if ((given->sorts & BIT(leaf->sort)) != 0 && !asks_to_wait(leaf, given)) {
            char label[2 * PATH_BYTES];
            snprintf(label, sizeof label, "%s = %s", path, given->name);
            trial_run(function, label, call_spoilt, &(target){index, field, path, given});
        }
    }
}

static void call_as_it_is(trial *each, void *user) {
    *(bool *)user = trial_call(each) || each->error.status == ASC_ERROR_PLATFORM;
    if (!*(bool *)user) {
        complain("the samples do not suit it: %s", each->error.message);
    }
}

static void a_bad_argument_gets_an_error_or_a_documented_result(const api_function *function) {
    bool is_suited = false;
    trial_run(function, "good arguments", call_as_it_is, &is_suited);
    for (int index = 0; is_suited && index < function->count; index++) {
        const api_value *value = &function->parameters[index];
        try_poisons(function, index, NULL);
        const bool has_fields = value->type != NULL && value->leaf.sort != SORT_ALLOCATOR &&
                                !is_named(value, "error") &&
                                strstr(function->name, "_init") == NULL;
        for (int field = 0; has_fields && field < value->type->leaf_count; field++) {
            try_poisons(function, index, &value->type->leaves[field]);
        }
    }
}

const char *add_tests(TCase *tests) {
    memset(long_text, 'x', sizeof long_text - 1);
    add_for_each_function(tests, a_bad_argument_gets_an_error_or_a_documented_result);
    return "bad arguments";
}

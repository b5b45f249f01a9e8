// Arguments point to blocks of their exact size, so that the sanitizers see any overrun.
#include "faults/calls/trial.h"

#include "formats/scratch.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FUNCTIONS = 1024, LABEL_BYTES = 256, MOST_BYTES = 64 << 20 };

// These are for an app that asc_main() has made.
static const char *const need_main[] = {
    FUNCTION_NAME(asc_app_path),       FUNCTION_NAME(asc_app_load_level),
    FUNCTION_NAME(asc_app_set_player), FUNCTION_NAME(asc_app_set_simulation),
    FUNCTION_NAME(asc_app_report),     FUNCTION_NAME(asc_app_report_text),
    FUNCTION_NAME(asc_app_script),     NULL};

static char current[LABEL_BYTES];
static int complaints;

void complain(const char *format, ...) {
    va_list rest;
    va_start(rest, format);
    fprintf(stderr, "%s: ", current);
    vfprintf(stderr, format, rest);
    fputc('\n', stderr);
    va_end(rest);
    complaints++;
}

bool is_among(const api_function *function, const char *const *names) {
    while (*names != NULL && strcmp(*names, function->name) != 0) {
        names++;
    }
    return *names != NULL;
}

static bool is_error(const api_value *value) {
    return strcmp(value->spelling, "asc_error *") == 0;
}

bool can_fail(const api_function *function) {
    return function->count > 0 && is_error(&function->parameters[function->count - 1]);
}

bool is_maker(const api_function *function) {
    const api_value *result = &function->result;
    return can_fail(function) && result->type != NULL && result->type->destroy != NULL &&
           strncmp(result->spelling, "const", strlen("const")) != 0 &&
           !is_among(function, need_main);
}

void put_number(void *place, const api_leaf *leaf, double number) {
    if (leaf->sort == SORT_FLOAT) {
        memcpy(place, &(float){(float)number}, sizeof(float));
    } else if (leaf->sort == SORT_DOUBLE) {
        memcpy(place, &number, sizeof number);
    } else if (leaf->size == sizeof(int64_t)) {
        memcpy(place, &(int64_t){(int64_t)number}, leaf->size);
    } else if (leaf->size == sizeof(int32_t)) {
        memcpy(place, &(int32_t){(int32_t)number}, leaf->size);
    } else {
        *(uint8_t *)place = (uint8_t)(int32_t)number;
    }
}

// Leaves in `size` the bytes that the pointer has, for a size that follows it.
static void point(trial *each, int index, size_t *size) {
    static char *command_line[] = {"sample", "--script", "/dev/null", NULL};
    static const char *const names[] = {"old"};
    const api_value *value = &each->function->parameters[index];
    void **pointer = &each->arguments[index].pointer;
    if (strchr(value->spelling, '*') == NULL) {
        sample_callback(value->spelling, pointer);
    } else if (is_error(value)) {
        *pointer = &each->error;
    } else if (value->type != NULL && value->type->size == 0) {
        *pointer = sample_object(value->type->name);
    } else if (value->type != NULL) {
        *pointer = each->blocks[index] = malloc(*size = value->type->size);
        sample_struct(value->type, *pointer);
    } else if (value->leaf.sort == SORT_TEXT || strcmp(value->spelling, "const void *") == 0) {
        *pointer = (void *)sample_bytes(each->function, &value->leaf, size);
    } else if (strcmp(value->spelling, "const char *const *") == 0) {
        *pointer = (void *)names;
    } else if (strcmp(value->spelling, "char **") == 0) {
        *pointer = command_line;
    } else if (strcmp(value->spelling, "const float *") == 0) {
        static const float numbers[] = {1};
        *pointer = (void *)numbers;
    } else {
        *pointer = each->blocks[index] = calloc(1, *size = ASC_FILE_PATH_MAX_BYTES);
    }
}

static void fill_arguments(trial *each) {
    size_t size = 0;
    for (int index = 0; index < each->function->count; index++) {
        const api_value *value = &each->function->parameters[index];
        any_value *argument = &each->arguments[index];
        switch (value->leaf.sort) {
        case SORT_STRUCT:
            sample_struct(value->type, argument);
            break;
        case SORT_TEXT:
        case SORT_POINTER:
            point(each, index, &size);
            break;
        case SORT_ALLOCATOR:
            argument->pointer = (void *)&sample_allocator;
            break;
        case SORT_USER:
            break;
        case SORT_SIZE:
            put_number(argument, &value->leaf, (double)size);
            break;
        default:
            put_number(argument, &value->leaf, sample_number(each->function, &value->leaf));
        }
    }
}

static bool result_is_failure(const trial *each) {
    const api_value *result = &each->function->result;
    if (strcmp(result->spelling, "asc_status") == 0) {
        return each->result.integer != ASC_OK;
    }
    if (result->leaf.sort == SORT_ID) {
        return each->result.integer == ASC_NONE;
    }
    return strchr(result->spelling, '*') != NULL && each->result.pointer == NULL;
}

bool trial_call(trial *each) {
    const api_function *function = each->function;
    void *arguments[API_MAX_PARAMETERS];
    for (int index = 0; index < function->count; index++) {
        arguments[index] = &each->arguments[index];
    }
    if (strstr(function->name, "_destroy") != NULL) {
        samples_forget(each->arguments[0].pointer);
    }
    each->error = (asc_error){0};
    function->call(arguments, &each->result);
    if (!can_fail(function)) {
        return true;
    }
    const bool has_failed = result_is_failure(each);
    if (is_maker(function) && !has_failed) {
        samples_adopt(function->result.type->name, each->result.pointer);
    }
    const bool is_status = strcmp(function->result.spelling, "asc_status") == 0;
    if (each->arguments[function->count - 1].pointer != NULL &&
        (has_failed != (each->error.status != ASC_OK) ||
         has_failed != (*each->error.message != '\0') ||
         (is_status && each->result.integer != each->error.status))) {
        complain("its result and its error disagree: %d, '%s'", each->error.status,
                 each->error.message);
    }
    return !has_failed;
}

typedef struct errand {
    const api_function *function;
    void (*test)(trial *, void *);
    void *user;
} errand;

static void run_errand(const errand *given, const asc_app *lent) {
    sample_budget = (budget){.most_bytes = MOST_BYTES};
    trial each = {.function = given->function};
    fill_arguments(&each);
    suit_arguments(&each);
    given->test(&each, given->user);
    samples_forget(lent);
    samples_use();
    samples_free();
    for (int index = 0; index < API_MAX_PARAMETERS; index++) {
        free(each.blocks[index]);
    }
    if (sample_budget.live != 0) {
        complain("%d blocks are never freed", sample_budget.live);
    }
}

static asc_status run_in_app(asc_app *app, asc_error *error) {
    (void)error;
    samples_adopt(TYPE_NAME(asc_app), app);
    run_errand(asc_app_user(app), app);
    return ASC_OK;
}

void trial_run(const api_function *function, const char *label, void (*test)(trial *, void *),
               void *user) {
    snprintf(current, sizeof current, "%s, %s", function->name, label);
    _mark_point(current, 0); // Check names the last such place after a crash
    errand given = {function, test, user};
    if (is_among(function, need_main)) {
        const asc_program program = {sizeof program, .start = run_in_app, .draw = sample_draw,
                                     .user = &given};
        char *line[] = {"sample", "--script", "/dev/null", "--data", ".", NULL};
        ck_assert_int_eq(asc_main(&program, sizeof line / sizeof *line - 1, line), 0);
    } else {
        run_errand(&given, NULL);
    }
}

static void (*test_of_function)(const api_function *function);

static void test_one(int index) {
    test_of_function(&api_functions[index]);
    ck_assert_msg(complaints == 0, "%d faults, which standard error lists", complaints);
}

void add_for_each_function(TCase *tests, void (*test)(const api_function *function)) {
    static TTest each[MOST_FUNCTIONS];
    test_of_function = test;
    tcase_add_unchecked_fixture(tests, samples_enter, scratch_leave);
    for (int index = 0; index < api_function_count && index < MOST_FUNCTIONS; index++) {
        each[index] = (TTest){api_functions[index].name, test_one, __FILE__, __LINE__};
        tcase_add_loop_test(tests, &each[index], index, index + 1);
    }
}

// A store's typed values.
#include "formats/store/store.h"

#include "base/error.h"
#include "base/values.h"

#include <stdio.h>
#include <string.h>

// Up to here a double holds every whole number.
#define LARGEST_INTEGER ((INT64_C(1) << 53) - 1)

enum { NAMES_BYTES = 128 };

// Reads a word into a request, which holds the limits and gets the value.
typedef bool (*value_reader)(const asc_word *word, void *request, asc_error *error);

typedef struct value_request {
    value_reader read;
    void *request;
} value_request;

static bool read_one_value(const asc_line *line, void *request, asc_error *error) {
    const value_request *wanted = request;
    if (line->count != 2) {
        return asc_fail_at(error, line->words[line->count > 2 ? 1 : 0].start,
                           "expected a space and one value after '%.40s'", line->words[0].text);
    }
    return wanted->read(&line->words[1], wanted->request, error);
}

static bool get(asc_store *store, const char *key, value_reader read, void *request) {
    return asc_store_offer(store, key, read_one_value, &(value_request){read, request});
}

typedef struct integer_request {
    int64_t least, most, value;
} integer_request;

static bool read_integer(const asc_word *word, void *request, asc_error *error) {
    integer_request *wanted = request;
    return asc_word_long_integer(word, wanted->least, wanted->most, &wanted->value, error);
}

int64_t asc_store_get_integer(asc_store *store, const char *key, int64_t least, int64_t most,
                              int64_t usual) {
    integer_request wanted = {.least = least > -LARGEST_INTEGER ? least : -LARGEST_INTEGER,
                              .most = most < LARGEST_INTEGER ? most : LARGEST_INTEGER};
    return get(store, key, read_integer, &wanted) ? wanted.value : usual;
}

typedef struct number_request {
    float least, most, value;
} number_request;

static bool read_number(const asc_word *word, void *request, asc_error *error) {
    number_request *wanted = request;
    if (!asc_word_number(word, &wanted->value, error)) {
        return false;
    }
    return (wanted->value >= wanted->least && wanted->value <= wanted->most) ||
           asc_fail_at(error, word->start, "expected a number from %s to %s, not '%.40s'",
                       asc_number_text((double)wanted->least).text,
                       asc_number_text((double)wanted->most).text, word->text);
}

float asc_store_get_number(asc_store *store, const char *key, float least, float most,
                           float usual) {
    number_request wanted = {.least = least, .most = most};
    return get(store, key, read_number, &wanted) ? wanted.value : usual;
}

static bool read_switch(const asc_word *word, void *request, asc_error *error) {
    return asc_word_switch(word, request, error);
}

bool asc_store_get_switch(asc_store *store, const char *key, bool usual) {
    bool value = false;
    return get(store, key, read_switch, &value) ? value : usual;
}

typedef struct choice_request {
    const char *const *names;
    int32_t count, value;
} choice_request;

static bool read_choice(const asc_word *word, void *request, asc_error *error) {
    choice_request *wanted = request;
    char names[NAMES_BYTES] = "";
    for (wanted->value = 0; wanted->value < wanted->count; wanted->value++) {
        const char *name = wanted->names[wanted->value];
        if (name == NULL) {
            continue;
        }
        if (asc_same_name(word->text, name)) {
            return true;
        }
        const size_t used = strlen(names);
        (void)snprintf(names + used, sizeof names - used, "%s%s", used > 0 ? ", " : "", name);
    }
    return asc_fail_at(error, word->start, "expected one of %s, not '%.40s'", names, word->text);
}

int32_t asc_store_get_choice(asc_store *store, const char *key, const char *const *names,
                             int32_t count, int32_t usual) {
    choice_request wanted = {.names = names, .count = count};
    return names != NULL && get(store, key, read_choice, &wanted) ? wanted.value : usual;
}

static bool read_text(const asc_word *word, void *request, asc_error *error) {
    (void)error;
    *(const char **)request = word->text;
    return true;
}

const char *asc_store_get_text(asc_store *store, const char *key, const char *usual) {
    const char *value = NULL;
    return get(store, key, read_text, &value) ? value : usual;
}

asc_status asc_store_set_integer(asc_store *store, const char *key, int64_t value,
                                 asc_error *error) {
    if (value < -LARGEST_INTEGER || value > LARGEST_INTEGER) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "a stored integer must be under 2^53 in size");
    }
    if (!asc_store_start_line(store, key, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    asc_write_integer(&store->writer, value);
    return asc_store_finish_line(store, key, error);
}

asc_status asc_store_set_number(asc_store *store, const char *key, float value, asc_error *error) {
    if (!asc_store_start_line(store, key, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    asc_write_number(&store->writer, value, 1);
    return asc_store_finish_line(store, key, error);
}

asc_status asc_store_set_switch(asc_store *store, const char *key, bool value, asc_error *error) {
    return asc_store_set_text(store, key, value ? "yes" : "no", error);
}

asc_status asc_store_set_text(asc_store *store, const char *key, const char *value,
                              asc_error *error) {
    if (value == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the text to store is NULL");
    }
    if (!asc_store_start_line(store, key, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    asc_write_word(&store->writer, value);
    return asc_store_finish_line(store, key, error);
}

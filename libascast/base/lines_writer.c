// Writes words and numbers. printf's decimal mark follows the locale, so it is given only digits.
#include "base/lines_writer.h"

#include "base/error.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

// The least float has 44 zeroes after its point, and none needs more than 10 digits after those.
enum { DECIMAL = 10, MAX_DECIMALS = 54, NUMBER_BYTES = 64 };

void asc_writer_clear(asc_writer *writer) {
    writer->text.count = 0;
    writer->failure.status = ASC_OK;
}

void asc_writer_free(asc_writer *writer) {
    asc_release(&writer->allocator, writer->text.items);
    *writer = (asc_writer){.allocator = writer->allocator};
}

asc_status asc_writer_status(const asc_writer *writer, asc_error *error) {
    if (writer->failure.status != ASC_OK && error != NULL) {
        *error = writer->failure;
    }
    return writer->failure.status;
}

static void write_bytes(asc_writer *writer, const char *bytes, size_t count) {
    if (writer->failure.status == ASC_OK &&
        ASC_RESERVE(&writer->allocator, writer->text, (int64_t)count + 1, &writer->failure)) {
        memcpy(writer->text.items + writer->text.count, bytes, count);
        writer->text.count += (int32_t)count;
        writer->text.items[writer->text.count] = '\0';
    }
}

void asc_write_text(asc_writer *writer, const char *text) {
    write_bytes(writer, text, strlen(text));
}

static void start_word(asc_writer *writer) {
    if (writer->text.count > 0 && writer->text.items[writer->text.count - 1] != '\n') {
        asc_write_text(writer, " ");
    }
}

static bool is_printable(const char *word) {
    while (*word != '\0') {
        int32_t character = 0;
        const utf8proc_ssize_t bytes = utf8proc_iterate((const uint8_t *)word, -1, &character);
        if (bytes <= 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
            return false;
        }
        word += bytes;
    }
    return true;
}

// Beyond ASCII there are more kinds of space, so all of that is quoted.
static bool needs_quotes(const char *word) {
    for (const char *next = word; *next != '\0'; next++) {
        if ((uint8_t)*next <= ' ' || (uint8_t)*next > '~' || strchr("\"#=|", *next) != NULL) {
            return true;
        }
    }
    return *word == '\0';
}

void asc_write_quoted(asc_writer *writer, const char *word) {
    if (writer->failure.status == ASC_OK && !is_printable(word)) {
        asc_fail(&writer->failure, ASC_ERROR_ARGUMENT,
                 "text to be saved must be UTF-8 without control characters");
    }
    start_word(writer);
    asc_write_text(writer, "\"");
    for (; *word != '\0'; word++) {
        asc_write_text(writer, *word == '"' || *word == '\\' ? "\\" : "");
        write_bytes(writer, word, 1);
    }
    asc_write_text(writer, "\"");
}

void asc_write_word(asc_writer *writer, const char *word) {
    if (needs_quotes(word)) {
        asc_write_quoted(writer, word);
    } else {
        start_word(writer);
        asc_write_text(writer, word);
    }
}

void asc_write_integer(asc_writer *writer, int64_t number) {
    char digits[NUMBER_BYTES];
    (void)snprintf(digits, sizeof digits, "%lld", (long long)number);
    asc_write_word(writer, digits);
}

void asc_write_number(asc_writer *writer, float number, float unit) {
    if (!isfinite(number)) {
        asc_fail(&writer->failure, ASC_ERROR_ARGUMENT, "a number to be saved must be finite");
        return;
    }
    const double size = fabs((double)number) / (double)unit;
    int decimals = 0;
    double power = 1;
    // The test repeats the reader's arithmetic.
    while (decimals < MAX_DECIMALS &&
           (float)(round(size * power) / power * (double)unit) != fabsf(number)) {
        decimals++;
        power *= DECIMAL;
    }
    char digits[NUMBER_BYTES];
    const int whole =
        snprintf(digits, sizeof digits, "%0*.0f", decimals + 1, round(size * power)) - decimals;
    start_word(writer);
    asc_write_text(writer, signbit(number) ? "-" : "");
    write_bytes(writer, digits, (size_t)whole);
    asc_write_text(writer, decimals > 0 ? "." : "");
    asc_write_text(writer, digits + whole);
}

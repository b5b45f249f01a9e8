// Turns a store's text into lines and back. Each line is split on its own, so that damage to one
// costs no other.
#include "formats/store/store.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/values.h"

#include <string.h>

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static void free_line(asc_store_line *line) {
    asc_release(&line->split.allocator, line->text);
    asc_lines_free(&line->split);
}

static void free_content(const asc_store *store, asc_store_content *content) {
    for (int32_t index = 0; index < content->lines.count; index++) {
        free_line(&content->lines.items[index]);
    }
    asc_release(&store->writer.allocator, content->lines.items);
    *content = (asc_store_content){.version = store->version};
}

void asc_store_empty(asc_store *store) {
    free_content(store, &store->content);
}

asc_store *asc_store_create(const char *kind, int32_t version, const asc_allocator *allocator,
                            asc_error *error) {
    if (kind == NULL || *kind == '\0' || version < 1) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "a store needs a kind, and a version from 1 up");
        return NULL;
    }
    const asc_allocator kept = asc_allocator_or_heap(allocator);
    const size_t kind_size = strlen(kind) + 1;
    asc_store *store = asc_allocate(&kept, 1, sizeof *store + kind_size, error);
    if (store != NULL) {
        store->writer.allocator = kept;
        store->version = store->content.version = version;
        memcpy(store->kind, kind, kind_size);
    }
    // A kind that cannot be written is refused now, and not at the first save.
    if (store != NULL && asc_store_encode(store, error) == NULL) {
        asc_store_destroy(store);
        return NULL;
    }
    return store;
}

void asc_store_destroy(asc_store *store) {
    if (store != NULL) {
        const asc_allocator allocator = store->writer.allocator;
        asc_unlock_file(&store->lock);
        asc_store_empty(store);
        asc_writer_free(&store->writer);
        asc_release(&allocator, store);
    }
}

static const asc_line *words_of(const asc_store_line *line) {
    return line->split.lines.count > 0 ? line->split.lines.items : NULL;
}

static bool check_words(const asc_line *words, asc_error *error) {
    for (int32_t index = 0; words != NULL && index < words->count; index++) {
        if (words->is_row || words->words[index].key != NULL) {
            return asc_fail_at(error, words->words[index].start,
                               "expected a name, a space and a value; put a word with '=' or '|' "
                               "in double quotes");
        }
    }
    return true;
}

// After a failure there is nothing to free.
static bool make_line(asc_store_line *line, asc_position start, const char *text, size_t length,
                      const asc_allocator *allocator, asc_error *error) {
    *line = (asc_store_line){0};
    if (asc_lines_read_at(&line->split, start, text, length, allocator, error) &&
        check_words(words_of(line), error)) {
        line->text = asc_allocate(allocator, length + 1, 1, error);
    }
    if (line->text == NULL) {
        free_line(line);
        return false;
    }
    memcpy(line->text, text, length);
    line->key_hash =
        words_of(line) != NULL ? asc_hash_name(ASC_HASH_START, words_of(line)->words[0].text) : 0;
    return true;
}

// Takes in the line that has just been written after the last.
static void count_line(asc_store_content *content) {
    asc_store_line *line = &content->lines.items[content->lines.count++];
    int32_t *bucket = &content->buckets[line->key_hash % ASC_STORE_BUCKETS];
    line->earlier = *bucket;
    *bucket = content->lines.count;
}

static void note_damage(asc_store_content *content, const asc_error *cause) {
    if (content->damage.status == ASC_OK) {
        content->damage = *cause;
        content->damage.status = ASC_ERROR_FORMAT;
    }
}

// Fails only for want of memory.
static bool split_text(asc_store_content *content, const char *name, const char *text,
                       const char *end, const asc_allocator *allocator, asc_error *error) {
    for (asc_position start = {name, 1, 1}; text < end; start.line++) {
        const char *ending = text;
        while (ending < end && *ending != '\n' && *ending != '\r') {
            ending++;
        }
        asc_error cause = {0};
        if (ASC_RESERVE(allocator, content->lines, 1, &cause) &&
            make_line(&content->lines.items[content->lines.count], start, text,
                      (size_t)(ending - text), allocator, &cause)) {
            count_line(content);
        } else if (cause.status == ASC_ERROR_MEMORY) {
            asc_fail(error, cause.status, "%s", cause.message);
            return false;
        } else {
            note_damage(content, &cause);
        }
        const bool is_pair = end - ending > 1 && ending[0] == '\r' && ending[1] == '\n';
        text = ending + (ending < end) + is_pair;
    }
    return true;
}

// The header need not come first: a line typed above it must not hide a newer version.
static void read_header(const asc_store *store, asc_store_content *content, const char *name) {
    asc_error cause = {0};
    asc_fail_at(&cause, (asc_position){name, 1, 1}, "expected '%.40s %d' as the first line",
                store->kind, (int)store->version);
    for (int32_t index = 0; index < content->lines.count; index++) {
        asc_store_line *line = &content->lines.items[index];
        const asc_line *words = words_of(line);
        if (words != NULL && asc_same_name(words->words[0].text, store->kind)) {
            line->is_header = words->count > 1 && asc_word_integer(&words->words[1], 1, INT32_MAX,
                                                                   &content->version, &cause);
            line->is_damaged = !line->is_header;
            if (line->is_header) {
                return;
            }
            note_damage(content, &cause);
        }
    }
    note_damage(content, &cause);
}

asc_status asc_store_parse_into(asc_store *store, const char *name, const char *text, size_t length,
                                asc_error *error) {
    if (store == NULL || name == NULL || text == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the store, name or text is NULL");
    }
    if (length > ASC_STORE_MAX_BYTES) {
        return asc_fail(error, ASC_ERROR_LIMIT, "%.300s is longer than %d bytes", name,
                        ASC_STORE_MAX_BYTES);
    }
    const size_t mark = sizeof byte_order_mark - 1;
    const bool has_mark = length >= mark && memcmp(text, byte_order_mark, mark) == 0;
    asc_store_content content = {.version = store->version};
    asc_status status = ASC_ERROR_MEMORY;
    if (split_text(&content, name, text + (has_mark ? mark : 0), text + length,
                   &store->writer.allocator, error)) {
        read_header(store, &content, name);
        status = content.version <= store->version
                     ? ASC_OK
                     : asc_fail(error, ASC_ERROR_STATE,
                                "%.300s is from a newer release: it is version %d, and this "
                                "program reads up to %d",
                                name, (int)content.version, (int)store->version);
    }
    free_content(store, status == ASC_OK ? &store->content : &content);
    if (status == ASC_OK) {
        store->content = content;
    }
    return status;
}

// Writes what follows a line's words, which is any comment.
static void write_remark(asc_writer *writer, const asc_store_line *line) {
    asc_write_text(writer, line != NULL ? line->text + words_of(line)->end : "");
}

static void write_header(asc_store *store, const asc_store_line *old) {
    asc_write_word(&store->writer, store->kind);
    asc_write_integer(&store->writer, store->version);
    write_remark(&store->writer, old);
    asc_write_text(&store->writer, "\n");
}

const char *asc_store_encode(asc_store *store, asc_error *error) {
    if (store == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the store is NULL");
        return NULL;
    }
    asc_writer *writer = &store->writer;
    const asc_store_line *lines = store->content.lines.items;
    const int32_t count = store->content.lines.count;
    asc_writer_clear(writer);
    bool has_header = false;
    for (int32_t index = 0; index < count; index++) {
        has_header |= lines[index].is_header;
    }
    if (!has_header) {
        write_header(store, NULL);
    }
    for (int32_t index = 0; index < count; index++) {
        if (lines[index].is_header) {
            write_header(store, &lines[index]);
        } else if (!lines[index].is_damaged) {
            asc_write_text(writer, lines[index].text);
            asc_write_text(writer, "\n");
        }
    }
    if (writer->text.count > ASC_STORE_MAX_BYTES) {
        asc_fail(error, ASC_ERROR_LIMIT, "a store holds up to %d bytes", ASC_STORE_MAX_BYTES);
        return NULL;
    }
    return asc_writer_status(writer, error) == ASC_OK ? writer->text.items : NULL;
}

int32_t asc_store_version(const asc_store *store) {
    return store != NULL ? store->content.version : 0;
}

asc_status asc_store_check(const asc_store *store, asc_error *error) {
    if (store == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the store is NULL");
    }
    const asc_error *damage = &store->content.damage;
    return damage->status == ASC_OK ? ASC_OK
                                    : asc_fail(error, damage->status, "%s", damage->message);
}

// A NULL key stands for any.
static bool has_key(const asc_store_line *line, const char *key) {
    const asc_line *words = words_of(line);
    return words != NULL && !line->is_header && !line->is_damaged &&
           (key == NULL || asc_same_name(words->words[0].text, key));
}

// The last line with a key, or NULL. If `later` has the key too, it is the last before that one.
static asc_store_line *find_line(const asc_store *store, const char *key,
                                 const asc_store_line *later) {
    const uint64_t hash = asc_hash_name(ASC_HASH_START, key);
    int32_t link =
        later != NULL ? later->earlier : store->content.buckets[hash % ASC_STORE_BUCKETS];
    while (link != 0) {
        asc_store_line *line = &store->content.lines.items[link - 1];
        if (line->key_hash == hash && has_key(line, key)) {
            return line;
        }
        link = line->earlier;
    }
    return NULL;
}

bool asc_store_offer(asc_store *store, const char *key, asc_store_reader read, void *request) {
    asc_store_line *line = store != NULL && key != NULL ? find_line(store, key, NULL) : NULL;
    for (; line != NULL; line = find_line(store, key, line)) {
        asc_error cause = {0};
        if (read(words_of(line), request, &cause)) {
            return true;
        }
        line->is_damaged = true;
        note_damage(&store->content, &cause);
    }
    return false;
}

void asc_store_remove(asc_store *store, const char *key) {
    if (store == NULL || (key != NULL && find_line(store, key, NULL) == NULL)) {
        return;
    }
    asc_store_content *content = &store->content;
    asc_store_line *lines = content->lines.items;
    const int32_t count = content->lines.count;
    content->lines.count = 0;
    memset(content->buckets, 0, sizeof content->buckets);
    for (int32_t index = 0; index < count; index++) {
        if (has_key(&lines[index], key)) {
            free_line(&lines[index]);
        } else {
            lines[content->lines.count] = lines[index];
            count_line(content);
        }
    }
}

bool asc_store_start_line(asc_store *store, const char *key, asc_error *error) {
    if (store == NULL || key == NULL || *key == '\0' || asc_same_name(key, store->kind)) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "a value needs a store, and a key other than its kind");
        return false;
    }
    asc_writer_clear(&store->writer);
    asc_write_word(&store->writer, key);
    return true;
}

asc_status asc_store_finish_line(asc_store *store, const char *key, asc_error *error) {
    asc_writer *writer = &store->writer;
    asc_store_content *content = &store->content;
    asc_store_line made;
    if (writer->failure.status != ASC_OK ||
        !ASC_RESERVE(&writer->allocator, content->lines, 1, &writer->failure)) {
        return asc_writer_status(writer, error);
    }
    asc_store_line *old = find_line(store, key, NULL);
    write_remark(writer, old);
    if (writer->failure.status != ASC_OK ||
        !make_line(&made, (asc_position){store->kind, 1, 1}, writer->text.items,
                   (size_t)writer->text.count, &writer->allocator, &writer->failure)) {
        return asc_writer_status(writer, error);
    }
    if (old != NULL) {
        made.earlier = old->earlier;
        free_line(old);
        *old = made;
    } else {
        content->lines.items[content->lines.count] = made;
        count_line(content);
    }
    return ASC_OK;
}

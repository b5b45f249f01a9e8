// The inside of a store: its text as a list of lines, each kept as it was written.
#ifndef ASC_FORMATS_STORE_STORE_H
#define ASC_FORMATS_STORE_STORE_H

#include <ascast/store.h>

#include "base/lines.h"
#include "base/lines_writer.h"
#include "formats/disk/replace_file.h"

typedef struct asc_store_line {
    char *text;        // without its ending
    asc_lines split;   // no lines, if it is blank or a comment
    uint64_t key_hash; // so that a search need not read every key
    int32_t earlier;   // the line before it in its bucket
    bool is_header, is_damaged;
} asc_store_line;

enum { ASC_STORE_BUCKETS = 1024 };

typedef struct asc_store_content {
    ASC_ARRAY(asc_store_line) lines;
    // The last line with a key of each hash. These and `earlier` count from 1, with 0 for none.
    int32_t buckets[ASC_STORE_BUCKETS];
    int32_t version;
    asc_error damage;
} asc_store_content;

struct asc_store {
    asc_writer writer; // for a line being set, or the whole text
    asc_store_content content;
    asc_file_lock lock;
    int32_t version;
    char kind[];
};

// Reads a line's words into a request, or fails with the cause.
typedef bool (*asc_store_reader)(const asc_line *line, void *request, asc_error *error);

// Offers the lines with a key to `read`, from the last, until it takes one. Those that it refuses
// become damage, so a getter answers as it will once they are gone. The store and key may be NULL.
bool asc_store_offer(asc_store *store, const char *key, asc_store_reader read, void *request);

// To set a key: start its line, add the values to the store's writer, and finish it.
bool asc_store_start_line(asc_store *store, const char *key, asc_error *error);
asc_status asc_store_finish_line(asc_store *store, const char *key, asc_error *error);

// Takes every line out, and forgets any damage.
void asc_store_empty(asc_store *store);

#endif

// Follows includes, pairs each block with its `end`, and joins rows that follow one another into
// one statement. `ascast`, `include` and `end` are used up here and do not reach the list.
#include "formats/level/gather.h"

#include "base/error.h"
#include "base/values.h"
#include "formats/disk/read_file.h"
#include "formats/level/grammar.h"
#include "formats/level/named_file.h"
#include "formats/level/options.h"

#include <string.h>

enum { FORMAT_VERSION = 1 };

typedef struct open_file {
    int32_t file; // in loader.files
    int32_t next_line;
    int32_t outer_blocks; // how many were open when it was included
} open_file;

typedef struct open_block {
    int32_t opener; // in loader.statements
    uint32_t holder;
} open_block;

typedef struct gatherer {
    loader *load;
    uint32_t top; // what holds the statements outside any block
    open_file files[1 + ASC_LEVEL_MAX_DEPTH];
    open_block blocks[ASC_LEVEL_MAX_DEPTH];
    int32_t file_count, block_count;
} gatherer;

static bool open_text(gatherer *gather, const char *name, const char *text, size_t length) {
    loader *load = gather->load;
    const int64_t bytes = length > INT32_MAX ? INT32_MAX : (int64_t)length;
    if (!asc_level_spend(load, BUDGET_BYTES, bytes, (asc_position){name, 1, 1}) ||
        !ASC_RESERVE(&load->allocator, load->files, 1, load->error) ||
        !asc_lines_read(&load->files.items[load->files.count], name, text, length, &load->allocator,
                        load->error)) {
        return false;
    }
    gather->files[gather->file_count++] = (open_file){load->files.count++, 0, gather->block_count};
    return true;
}

static bool open_level(gatherer *gather) {
    const loader *load = gather->load;
    const asc_level_text *level = load->level;
    if (!load->from_disk) {
        return open_text(gather, level->name, level->text, level->length);
    }
    size_t length = 0;
    char *text =
        asc_read_file(level->name, ASC_LEVEL_MAX_BYTES, &length, &load->allocator, load->error);
    const bool opened = text != NULL && open_text(gather, level->name, text, length);
    asc_release(&load->allocator, text);
    return opened;
}

static bool include(gatherer *gather, const statement *given) {
    loader *load = gather->load;
    if (!asc_level_check_depth(load, gather->file_count, "includes", given->argument->start)) {
        return false;
    }
    named_file file;
    const bool opened = asc_level_open_file(load, given->argument, ASC_LEVEL_MAX_BYTES, &file) &&
                        open_text(gather, file.path.whole, file.bytes, file.length);
    asc_release(&load->allocator, file.block);
    return opened;
}

static bool check_version(const gatherer *gather, const statement *given) {
    asc_error *error = gather->load->error;
    int32_t version = 0;
    if (gather->files[gather->file_count - 1].next_line > 1) {
        return asc_fail_at(error, given->start, "'ascast' must be a file's first statement");
    }
    return asc_word_integer(given->argument, 1, INT32_MAX, &version, error) &&
           (version == FORMAT_VERSION ||
            asc_fail_at(error, given->argument->start,
                        "this level is in version %d of the format, and this library reads %d",
                        (int)version, FORMAT_VERSION));
}

static bool close_block(gatherer *gather, const statement *given) {
    loader *load = gather->load;
    if (gather->block_count == gather->files[gather->file_count - 1].outer_blocks) {
        return asc_fail_at(load->error, given->start, "this file has no open block to end");
    }
    const int32_t opener = gather->blocks[--gather->block_count].opener;
    load->statements.items[opener].body_count = load->statements.count - opener - 1;
    return true;
}

static bool keep(gatherer *gather, statement given, uint32_t holder) {
    loader *load = gather->load;
    if (given.type->role == ROLE_ROWS) {
        statement *last = &load->statements.items[load->statements.count - 1];
        if (last->row_count > 0 && last->line + last->row_count == given.line) {
            last->row_count++;
            return true;
        }
    }
    given.depth = gather->block_count;
    if (given.type->opens != 0) {
        if (!asc_level_check_depth(load, given.depth + 1, "blocks", given.start)) {
            return false;
        }
        gather->blocks[gather->block_count++] =
            (open_block){load->statements.count, holder == IN_PROP ? IN_PROP : given.type->opens};
    }
    return LOADER_APPEND(load, statements, given);
}

// A `put` holds its placing statement, as a block would.
static bool keep_put(gatherer *gather, statement given, uint32_t holder) {
    statement placing;
    given.body_count = 1;
    return asc_level_recognise_put(&given, &placing, gather->load->error) &&
           keep(gather, given, holder) && keep(gather, placing, holder);
}

static bool check_length(const loader *load, const char *text, size_t most, const char *what,
                         asc_position position) {
    if (text == NULL || strlen(text) <= most) {
        return true;
    }
    asc_fail(load->error, ASC_ERROR_LIMIT, "%s may have at most %d bytes", what, (int)most);
    return asc_locate_error(load->error, position);
}

// Repeats copy a word many times over, and compare each of a thing's keys with the others, so their
// lengths are part of the work that a level asks for.
static bool check_lengths(const loader *load, const asc_line *line) {
    for (int32_t i = 0; i < line->count && !line->is_row; i++) {
        const asc_word *word = &line->words[i];
        if (!check_length(load, word->text, MAX_WORD_BYTES, "a word", word->start) ||
            !check_length(load, word->key, MAX_KEY_BYTES, "an option's name", word->start)) {
            return false;
        }
    }
    return true;
}

static bool gather_line(gatherer *gather, const asc_line *line) {
    loader *load = gather->load;
    const uint32_t holder =
        gather->block_count > 0 ? gather->blocks[gather->block_count - 1].holder : gather->top;
    statement given;
    if (!check_lengths(load, line) || !asc_level_recognise(line, holder, &given, load->error)) {
        return false;
    }
    switch (given.type->role) {
    case ROLE_VERSION:
        return check_version(gather, &given) && asc_level_read_table(load, &given, NULL, NULL);
    case ROLE_INCLUDE:
        return asc_level_read_table(load, &given, NULL, NULL) && include(gather, &given);
    case ROLE_END:
        return asc_level_read_table(load, &given, NULL, NULL) && close_block(gather, &given);
    case ROLE_PUT:
        return keep_put(gather, given, holder);
    default:
        return keep(gather, given, holder);
    }
}

static bool close_file(gatherer *gather) {
    if (gather->block_count == gather->files[--gather->file_count].outer_blocks) {
        return true;
    }
    const statement *opener =
        &gather->load->statements.items[gather->blocks[gather->block_count - 1].opener];
    return asc_fail_at(gather->load->error, opener->start, "this %s has no 'end'",
                       opener->type->keyword);
}

static bool check_opening(const loader *load, const char *name) {
    const asc_lines *file = &load->files.items[0];
    const asc_word *first = file->words.items;
    if (first != NULL && first->key == NULL && asc_is_keyword(first->text, "ascast")) {
        return true;
    }
    return asc_fail_at(load->error, first != NULL ? first->start : (asc_position){name, 1, 1},
                       "a level must start with 'ascast %d'", FORMAT_VERSION);
}

bool asc_level_gather(loader *load, uint32_t top) {
    gatherer gather = {.load = load, .top = top};
    bool going = open_level(&gather) && check_opening(load, load->level->name);
    while (going && gather.file_count > 0) {
        open_file *open = &gather.files[gather.file_count - 1];
        const asc_lines *file = &load->files.items[open->file];
        going = open->next_line < file->lines.count
                    ? gather_line(&gather, &file->lines.items[open->next_line++])
                    : close_file(&gather);
    }
    return going;
}

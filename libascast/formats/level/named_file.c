// Includes and images come by the same way, so that one set of rules guards their paths.
#include "formats/level/named_file.h"

#include "base/error.h"
#include "formats/disk/read_file.h"

static bool read_from_disk(const loader *load, int32_t limit, named_file *file) {
    if (load->watch != NULL) {
        load->watch(load->level->user, file->path.whole);
    }
    if (!asc_level_check_file(&file->path, load->error) ||
        !asc_check_file_size(file->path.whole, limit, load->error)) {
        return false;
    }
    file->block =
        asc_read_file(file->path.whole, limit, &file->length, &load->allocator, load->error);
    file->bytes = file->block;
    return file->bytes != NULL;
}

static bool ask_includer(const loader *load, named_file *file) {
    const asc_level_text *level = load->level;
    const char *relative = file->path.whole + file->path.folder_length;
    file->bytes = level->include ? level->include(level->user, relative, &file->length) : NULL;
    if (file->bytes == NULL) {
        asc_fail(load->error, ASC_ERROR_FILE, "there is no file '%s' to include", relative);
    }
    return file->bytes != NULL;
}

bool asc_level_open_file(loader *load, const asc_word *word, int32_t limit, named_file *file) {
    const asc_position position = word->key != NULL ? asc_text_position(word) : word->start;
    *file = (named_file){0};
    return asc_level_spend(load, BUDGET_INCLUDES, 1, position) &&
           asc_level_check(
               load,
               asc_level_join_path(&file->path, load->level->name, position.file, word->text,
                                   load->error) &&
                   (load->from_disk ? read_from_disk(load, limit, file) : ask_includer(load, file)),
               position);
}

// Loads a script from a file or from standard input.
#include <ascast/script.h>

#include "base/error.h"
#include "base/lines.h"
#include "formats/disk/read_file.h"

#include <string.h>

asc_script *asc_script_load(const char *path, const asc_allocator *allocator, asc_error *error) {
    if (path == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the script's path is NULL");
        return NULL;
    }
    const asc_allocator kept = asc_allocator_or_heap(allocator);
    const bool is_piped = strcmp(path, "-") == 0;
    const char *name = is_piped ? "<stdin>" : path;
    size_t length = 0;
    char *text = is_piped ? asc_read_stream(stdin, name, ASC_LINES_MAX_BYTES, &length, &kept, error)
                          : asc_read_file(path, ASC_LINES_MAX_BYTES, &length, &kept, error);
    asc_script *script = text != NULL ? asc_script_parse(name, text, length, &kept, error) : NULL;
    asc_release(&kept, text);
    return script;
}

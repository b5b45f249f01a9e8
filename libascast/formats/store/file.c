// A store in a file. Saving looks at the file afresh, because a person or another release may have
// changed it since it was loaded.
#include "formats/store/store.h"

#include "base/error.h"
#include "formats/disk/read_file.h"
#include "formats/disk/replace_file.h"

#include <string.h>

typedef struct file_bytes {
    char *bytes; // NULL if there is no file
    size_t size;
} file_bytes;

// Reads a file into a store, and leaves its bytes for the caller to release.
static asc_status read_into(asc_store *store, const char *path, file_bytes *file,
                            asc_error *error) {
    bool exists = false;
    if (asc_find_file(path, &exists, error) != ASC_OK) {
        return ASC_ERROR_FILE;
    }
    if (!exists) {
        asc_store_empty(store);
        return ASC_OK;
    }
    asc_error cause = {0};
    file->bytes =
        asc_read_file(path, ASC_STORE_MAX_BYTES, &file->size, &store->writer.allocator, &cause);
    return file->bytes != NULL ? asc_store_parse_into(store, path, file->bytes, file->size, error)
                               : asc_fail(error, cause.status, "%s", cause.message);
}

asc_status asc_store_load_into(asc_store *store, const char *path, asc_error *error) {
    if (store == NULL || path == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the store or its path is NULL");
    }
    file_bytes file = {0};
    const asc_status status = read_into(store, path, &file, error);
    asc_release(&store->writer.allocator, file.bytes);
    return status;
}

// Fails if the file must be left alone. A damaged one is copied, and `copy` says where.
static asc_status clear_the_way(const asc_store *store, const char *path,
                                char copy[ASC_FILE_PATH_MAX_BYTES], asc_error *error) {
    const asc_allocator *allocator = &store->writer.allocator;
    asc_store *old = asc_store_create(store->kind, store->version, allocator, error);
    file_bytes file = {0};
    asc_status status = old != NULL ? read_into(old, path, &file, error) : ASC_ERROR_MEMORY;
    if (status == ASC_OK && file.bytes != NULL &&
        (asc_store_check(old, NULL) != ASC_OK || asc_store_check(store, NULL) != ASC_OK)) {
        status = asc_keep_aside(path, file.bytes, file.size, copy, error);
    }
    asc_release(allocator, file.bytes);
    asc_store_destroy(old);
    return status;
}

static asc_status save(asc_store *store, const char *path, char copy[ASC_FILE_PATH_MAX_BYTES],
                       asc_error *error) {
    if (store == NULL || path == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the store or its path is NULL");
    }
    asc_error cause = {0};
    const char *text = asc_store_encode(store, &cause);
    if (text == NULL || clear_the_way(store, path, copy, &cause) != ASC_OK ||
        asc_replace_file(path, &store->lock, text, strlen(text), &cause) != ASC_OK) {
        return asc_fail(error, cause.status, "%s", cause.message);
    }
    store->content.damage.status = ASC_OK;
    return ASC_OK;
}

asc_status asc_store_save(asc_store *store, const char *path, asc_error *error) {
    char copy[ASC_FILE_PATH_MAX_BYTES];
    return save(store, path, copy, error);
}

asc_status asc_store_mend(asc_store *store, const char *path, asc_error *error) {
    if (store == NULL || path == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the store or its path is NULL");
    }
    asc_error damage = {0};
    if (asc_store_check(store, &damage) == ASC_OK) {
        return ASC_OK;
    }
    char copy[ASC_FILE_PATH_MAX_BYTES] = "";
    asc_error cause = {0};
    if (save(store, path, copy, &cause) != ASC_OK) {
        return asc_fail(error, ASC_ERROR_FORMAT, "%s; the file stays as it is: %s", damage.message,
                        cause.message);
    }
    return asc_fail(error, ASC_ERROR_FORMAT, "%s%s%s", damage.message,
                    *copy != '\0' ? "; the damaged file is kept as " : "",
                    copy + asc_file_path_folder_length(copy));
}

asc_status asc_store_lock(asc_store *store, const char *path, asc_error *error) {
    if (store == NULL || path == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the store or its path is NULL");
    }
    asc_unlock_file(&store->lock);
    return asc_lock_file(&store->lock, path, error);
}

void asc_store_unlock(asc_store *store) {
    if (store != NULL) {
        asc_unlock_file(&store->lock);
    }
}

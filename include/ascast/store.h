/** @file
 * The store: settings, progress and scores as versioned text that a person can edit.
 *
 * The first line has the store's kind and version, and each other has a key and its value. Keys
 * match in any ASCII letter case, and the last line with a key counts. Comments and the keys that a
 * program does not know stay as they are. docs/storage.md has an example.
 *
 * A line that cannot be read, or a value that a getter refuses, is **damage**. It counts as absent
 * and is left out of the text, and the store remembers it for asc_store_check(). A getter returns
 * `usual` for an absent value and for a NULL store or key.
 */
#ifndef ASCAST_STORE_H
#define ASCAST_STORE_H

#include <ascast/input.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most bytes in a store's text. */
enum { ASC_STORE_MAX_BYTES = 1 << 18 };

/** Keys and their values. */
typedef struct asc_store asc_store;

/** Makes an empty store, such as "my-settings", version 1. Free it with asc_store_destroy(). */
ASC_API asc_store *asc_store_create(const char *kind, int32_t version,
                                    const asc_allocator *allocator, asc_error *error);

/** Frees a store. NULL is allowed. */
ASC_API void asc_store_destroy(asc_store *store);

/** Replaces the content with that of `length` bytes; `name` is the file that damage speaks of.
 *
 * Damage is no failure. Text from a newer version fails with ASC_ERROR_STATE: leave it as it is.
 */
ASC_API asc_status asc_store_parse_into(asc_store *store, const char *name, const char *text,
                                        size_t length, asc_error *error);

/** The content as text, or NULL. It is valid until the next call on the store. */
ASC_API const char *asc_store_encode(asc_store *store, asc_error *error);

/** The version last parsed or loaded, for converting an older one; else its own. 0 for NULL. */
ASC_API int32_t asc_store_version(const asc_store *store);

/** ASC_OK, or ASC_ERROR_FORMAT with the first damage found as `file:line:column: cause`. */
ASC_API asc_status asc_store_check(const asc_store *store, asc_error *error);

/** A whole number from `least` to `most`, and under 2^53 in size. */
ASC_API int64_t asc_store_get_integer(asc_store *store, const char *key, int64_t least,
                                      int64_t most, int64_t usual);

/** A number from `least` to `most`. */
ASC_API float asc_store_get_number(asc_store *store, const char *key, float least, float most,
                                   float usual);

/** `yes` or `no`. */
ASC_API bool asc_store_get_switch(asc_store *store, const char *key, bool usual);

/** The index of the value among `count` names, in any ASCII letter case. */
ASC_API int32_t asc_store_get_choice(asc_store *store, const char *key, const char *const *names,
                                     int32_t count, int32_t usual);

/** Any text. It is valid until the key is set or removed, or the store is parsed or loaded. */
ASC_API const char *asc_store_get_text(asc_store *store, const char *key, const char *usual);

/** Sets a whole number under 2^53 in size. */
ASC_API asc_status asc_store_set_integer(asc_store *store, const char *key, int64_t value,
                                         asc_error *error);

/** Sets a number, which reads back as the same bits in any locale. */
ASC_API asc_status asc_store_set_number(asc_store *store, const char *key, float value,
                                        asc_error *error);

/** Sets `yes` or `no`. */
ASC_API asc_status asc_store_set_switch(asc_store *store, const char *key, bool value,
                                        asc_error *error);

/** Sets text, or the name of a choice. Like a key, it must be UTF-8 without control characters. */
ASC_API asc_status asc_store_set_text(asc_store *store, const char *key, const char *value,
                                      asc_error *error);

/** Removes a key, or with NULL every key. A NULL store is allowed. */
ASC_API void asc_store_remove(asc_store *store, const char *key);

/** Gives each action that has a `bind.ACTION` line its keys, in place of those that it has. */
ASC_API void asc_store_get_bindings(asc_store *store, asc_input *input);

/** Sets a line for each action whose keys differ from those of asc_input_keep_defaults().
 *
 * The other actions get none, and so follow a later release's defaults.
 */
ASC_API asc_status asc_store_set_bindings(asc_store *store, const asc_input *input,
                                          asc_error *error);

/** As asc_store_parse_into(), from a file. If there is none, the store is empty. */
ASC_API asc_status asc_store_load_into(asc_store *store, const char *path, asc_error *error);

/** Replaces a file with the store's text in one step, and makes any folders that are missing.
 *
 * It follows a symbolic link. It refuses a file that is read-only, cannot be read or is from a
 * newer version, and first copies a damaged one to a new name. After a failure the file is whole.
 */
ASC_API asc_status asc_store_save(asc_store *store, const char *path, asc_error *error);

/** After loading and getting: if there is damage, copies the file aside and saves the rest.
 *
 * It then returns ASC_ERROR_FORMAT, with a message for the player that names the damage and the
 * copy, or says why the file stays as it is. With no damage it does nothing.
 */
ASC_API asc_status asc_store_mend(asc_store *store, const char *path, asc_error *error);

/** Keeps other stores from locking a file, so that a load, a change and a save are one step.
 *
 * It makes any folders that are missing, and waits a few seconds for another holder before it fails
 * with ASC_ERROR_FILE. The lock lasts until the store is unlocked, locked again or freed, or its
 * program dies. It does not stop a load or a save.
 */
ASC_API asc_status asc_store_lock(asc_store *store, const char *path, asc_error *error);

/** Gives up the store's lock, if it has one. */
ASC_API void asc_store_unlock(asc_store *store);

#ifdef __cplusplus
}
#endif

#endif

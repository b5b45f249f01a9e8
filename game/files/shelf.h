// The three files as stores. Each use starts from what is on the disk, so that another copy of the
// game, or a person with an editor, loses nothing: fetch, get the values, mend, set, put back,
// release.
#ifndef MALL_FILES_SHELF_H
#define MALL_FILES_SHELF_H

#include "files/files.h"

#include <ascast/store.h>

typedef enum file_kind { FILE_SETTINGS, FILE_PROGRESS, FILE_SCORES, FILE_COUNT } file_kind;

// NULL if `kept` is, or with a notice if the file must be left alone. Otherwise other copies of the
// game wait for the file until shelf_release(), which takes NULL too.
asc_store *shelf_fetch(files *kept, file_kind which);
void shelf_release(files *kept, file_kind which);

// The settings as this copy of the game last loaded or saved them.
typedef struct known_settings {
    settings chosen;
    uint64_t bindings; // their hash
} known_settings;

known_settings *shelf_known_settings(files *kept);

// Keeps the file aside, with a notice, if fetching it or getting its values found damage.
void shelf_mend(files *kept, file_kind which);

// Saves the store, unless setting its values has left a `set_failure`. True if it did.
bool shelf_put_back(files *kept, file_kind which, const asc_error *set_failure);

#endif

// The game's side of scripts: what they act on, and the commands that it adds.
#ifndef MALL_SCRIPT_HOST_H
#define MALL_SCRIPT_HOST_H

#include "flow/game.h"

#include <ascast/script.h>

// Adds `spawn` to a script, and fills its host. Unless it `may_write`, `shot` does nothing.
bool host_script(asc_script_host *host, game *played, asc_script *script, bool may_write,
                 asc_error *error);

#endif

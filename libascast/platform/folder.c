// Where the user's own files belong on this platform.
#include <ascast/base.h>

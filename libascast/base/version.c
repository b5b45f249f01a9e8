#include <ascast/base.h>

const char *asc_version(void) {
    return ASC_VERSION_TEXT;
}

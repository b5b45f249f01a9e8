#include <ascast/version.h>

#define QUOTED(number) #number
#define DOTTED(major, minor, patch) QUOTED(major) "." QUOTED(minor) "." QUOTED(patch)

const char *asc_version(void) {
    return DOTTED(ASC_VERSION_MAJOR, ASC_VERSION_MINOR, ASC_VERSION_PATCH);
}

int32_t asc_version_number(void) {
    return ASC_VERSION;
}

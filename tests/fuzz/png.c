// PNG images. Chance does not find a checksum, so each chunk is given the right one.
#include "fuzz/image.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { SIGNATURE_BYTES = 8, FIELD_BYTES = 4, FRAME_BYTES = 3 * FIELD_BYTES };

static void mend_checksums(uint8_t *file, size_t length) {
    for (size_t offset = SIGNATURE_BYTES; offset + FRAME_BYTES <= length;) {
        size_t size = 0;
        for (int32_t index = 0; index < FIELD_BYTES; index++) {
            size = size << 8 | file[offset + index];
        }
        if (size > length - offset - FRAME_BYTES) {
            return;
        }
        const uLong sum = crc32(0, file + offset + FIELD_BYTES, (unsigned)(FIELD_BYTES + size));
        offset += FRAME_BYTES + size;
        for (int32_t index = 0; index < FIELD_BYTES; index++) {
            file[offset - 1 - index] = (uint8_t)(sum >> 8 * index);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    if (length > CHOICE_BYTES) {
        length -= CHOICE_BYTES;
        uint8_t *file = malloc(length);
        memcpy(file, bytes, length);
        mend_checksums(file, length);
        try_image(file, length, bytes + length);
        free(file);
    }
    return 0;
}

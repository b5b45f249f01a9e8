// REXPaint images. Chance does not find a checksum, so an input that is not gzip already is taken
// as the inside of one.
#include "fuzz/image.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { TRAILER_BYTES = 8 };

static uint8_t *put_little_endian(uint8_t *end, size_t number, int32_t bytes) {
    for (int32_t index = 0; index < bytes; index++) {
        *end++ = (uint8_t)(number >> 8 * index);
    }
    return end;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    // A gzip header, and the start of a last block that is stored as it is.
    static const uint8_t header[] = {0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 3, 1};
    if (length <= CHOICE_BYTES || length > UINT16_MAX) {
        return 0;
    }
    length -= CHOICE_BYTES;
    if (bytes[0] == header[0]) {
        try_image(bytes, length, bytes + length);
        return 0;
    }
    uint8_t *file = malloc(sizeof header + 2 * sizeof(uint16_t) + length + TRAILER_BYTES);
    memcpy(file, header, sizeof header);
    uint8_t *end = put_little_endian(file + sizeof header, length, 2);
    end = put_little_endian(end, ~length, 2);
    memcpy(end, bytes, length);
    end = put_little_endian(end + length, crc32(0, bytes, (unsigned)length), 4);
    end = put_little_endian(end, length, 4);
    try_image(file, (size_t)(end - file), bytes + length);
    free(file);
    return 0;
}

// What the two targets for images share. An input's last bytes choose the options.
#ifndef TESTS_FUZZ_IMAGE_H
#define TESTS_FUZZ_IMAGE_H

#include "fuzz/fuzz.h"

enum { CHOICE_BYTES = 6 };

void try_image(const uint8_t *bytes, size_t length, const uint8_t choices[CHOICE_BYTES]);

#endif

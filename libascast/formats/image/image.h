// Reading an image in two steps, so that a level can pay for it before it is unpacked.
#ifndef ASC_IMAGE_IMAGE_H
#define ASC_IMAGE_IMAGE_H

#include "formats/image/layout.h"

// Reads the header alone. `bytes` and the options' ramp must outlive the layout.
bool asc_image_measure(image_layout *layout, const void *bytes, size_t length,
                       const asc_image_options *options, const asc_allocator *allocator,
                       asc_error *error);

asc_art *asc_image_unpack(const image_layout *layout, const asc_allocator *allocator,
                          asc_error *error);

// Puts a file's name in front of an error's message.
void asc_image_name_error(const char *name, asc_error *error);

#endif

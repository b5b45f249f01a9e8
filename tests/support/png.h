// Reads PNG files with a decoder of the tests' own. One file of a program may include this.
#ifndef TESTS_PNG_H
#define TESTS_PNG_H

#include <ascast/base.h>

#include <check.h>

// The linter would report on stb's own code.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#include <stb_image.h>

// The pixels of a file that must have this size. Free them with stbi_image_free().
static inline asc_colour *png_pixels(const char *path, int width, int height) {
    int found_width = 0, found_height = 0;
    stbi_uc *pixels = stbi_load(path, &found_width, &found_height, NULL, sizeof(asc_colour));
    ck_assert(pixels != NULL && found_width == width && found_height == height);
    return (asc_colour *)pixels;
}

#endif

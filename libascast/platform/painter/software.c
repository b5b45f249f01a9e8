#include "platform/painter/software.h"

#include "formats/raster/shorts.h"

enum { VECTOR_PIXELS = sizeof(asc_shorts) / sizeof(asc_colour), HALF_BITS = 16 };

bool asc_software_begin(asc_software *software, const GladGLContext *gl, asc_rect screen,
                        const asc_allocator *allocator, asc_error *error) {
    if (software->frame == 0) {
        gl->GenFramebuffers(1, &software->frame);
        software->is_embedded = asc_gl_is_embedded(gl);
        software->plate.is_blue_first = !software->is_embedded;
    }
    // Chromium owes a canvas a clear in each frame, and would otherwise make it after the copy.
    if (software->is_embedded) {
        gl->Clear(GL_COLOR_BUFFER_BIT);
    }
    return asc_plate_clear(&software->plate, screen.width, screen.height, allocator, error);
}

static int32_t reach_of(const asc_lens *lens, int32_t x) {
    return lens->columns[x].column.red_source - x;
}

static bool plan_red(asc_software *software, const asc_lens *lens, const asc_allocator *allocator,
                     asc_error *error) {
    const int32_t width = software->plate.width;
    software->run_ends.count = 0;
    if (!ASC_RESERVE(allocator, software->row, width + VECTOR_PIXELS, error) ||
        !ASC_RESERVE(allocator, software->red_shares, width + VECTOR_PIXELS, error) ||
        !ASC_RESERVE(allocator, software->run_ends, width, error)) {
        return false;
    }
    uint32_t *shares = software->red_shares.items;
    memset(shares + width, 0, VECTOR_PIXELS * sizeof *shares);
    for (int32_t x = 0; x < width; x++) {
        shares[x] = (uint32_t)lens->columns[x].column.red_share
                    << (software->plate.is_blue_first ? HALF_BITS : 0);
        if (x + 1 == width || reach_of(lens, x + 1) != reach_of(lens, x)) {
            software->run_ends.items[software->run_ends.count++] = x + 1;
        }
    }
    return true;
}

// A run's last vector goes too far, and the next run writes over that. Beyond the row's end the
// shares are 0, so those pixels get back what they had.
static void move_red(const asc_software *software, const asc_lens *lens, asc_colour *pixels) {
    asc_colour *old = software->row.items;
    const uint32_t *shares = software->red_shares.items;
    memcpy(old, pixels, (size_t)(software->plate.width + VECTOR_PIXELS) * sizeof *old);
    for (int32_t run = 0, start = 0; run < software->run_ends.count; run++) {
        const int32_t end = software->run_ends.items[run];
        const ptrdiff_t reach = reach_of(lens, start);
        for (ptrdiff_t x = start; x < end; x += VECTOR_PIXELS) {
            const asc_shorts own = asc_load_shorts(old + x);
            const asc_shorts step =
                (asc_load_shorts(old + x + reach) & UINT8_MAX) - (own & UINT8_MAX);
            const asc_shorts share =
                step * asc_load_shorts(shares + x) + (1 << (ASC_RED_SHARE_BITS - 1));
            asc_store_shorts(pixels + x,
                             own + (asc_shorts)((asc_signed_shorts)share >> ASC_RED_SHARE_BITS));
        }
        start = end;
    }
}

bool asc_software_draw(asc_software *software, const asc_packing *layer, const asc_lens *lens,
                       const asc_allocator *allocator, asc_error *error) {
    asc_plate *plate = &software->plate;
    asc_compose(plate, layer, lens);
    if (lens == NULL || !lens->moves_red) {
        return true;
    }
    if (!plan_red(software, lens, allocator, error)) {
        return false;
    }
    for (ptrdiff_t y = 0; y < plate->height; y++) {
        move_red(software, lens, plate->pixels.items + y * plate->width);
    }
    return true;
}

// OpenGL counts rows from the bottom and a window from the top, so for Mesa this turning over is a
// plain copy.
bool asc_software_end(asc_software *software, const GladGLContext *gl, asc_error *error) {
    const asc_plate *plate = &software->plate;
    const bool is_new = software->texture.width == 0;
    if (!asc_texture_use(&software->texture, gl,
                         plate->is_blue_first ? ASC_BLUE_FIRST_PLATE_UNIT : ASC_PLATE_UNIT,
                         plate->width, plate->height, plate->pixels.items, error)) {
        return false;
    }
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, software->frame);
    if (is_new) {
        gl->FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                 software->texture.name, 0);
    }
    gl->BlitFramebuffer(0, 0, plate->width, plate->height, 0, plate->height, plate->width, 0,
                        GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    return true;
}

void asc_software_free(asc_software *software, const asc_allocator *allocator) {
    asc_release(allocator, software->plate.pixels.items);
    asc_release(allocator, software->row.items);
    asc_release(allocator, software->red_shares.items);
    asc_release(allocator, software->run_ends.items);
}

// Packs each layer, works out its glow and its lens, and hands it to the graphics card or to the
// compositor. It uses only the calls that WebGL 2 also has.
#include "platform/painter/painter.h"

#include "base/error.h"
#include "platform/painter/glow.h"
#include "platform/painter/hardware.h"
#include "platform/painter/software.h"

#include <string.h>

struct asc_painter {
    asc_allocator allocator;
    GladGLContext gl;
    asc_atlas *atlases[ASC_DISPLAY_MAX_LAYERS];
    asc_packing packing;
    asc_lens_tables tables;
    asc_glow glow;
    bool is_software; // which of these two it uses
    asc_software software;
    asc_hardware hardware;
};

bool asc_is_software_renderer(const char *name) {
    static const char *const marks[] = {"llvmpipe", "softpipe", "SwiftShader", "Software Renderer",
                                        "Basic Render Driver"};
    bool is_marked = false;
    for (size_t index = 0; name != NULL && index < sizeof marks / sizeof *marks; index++) {
        is_marked |= strstr(name, marks[index]) != NULL;
    }
    return is_marked;
}

asc_status asc_painter_create(asc_painter **made, asc_gl_loader loader, const char *renderer,
                              const asc_font *font, const asc_allocator *allocator,
                              asc_error *error) {
    asc_painter *painter = asc_allocate(allocator, 1, sizeof *painter, error);
    *made = painter;
    if (painter == NULL) {
        return ASC_ERROR_MEMORY;
    }
    painter->allocator = *allocator;
    for (int32_t index = 0; index < ASC_DISPLAY_MAX_LAYERS; index++) {
        painter->atlases[index] = asc_atlas_create(font, allocator, error);
        if (painter->atlases[index] == NULL) {
            return ASC_ERROR_MEMORY;
        }
    }
    const GladGLContext *gl = &painter->gl;
    // WebGL 2 goes by the number of OpenGL ES 3.0.
    if (gladLoadGLContext(&painter->gl, loader) == 0 || !gl->VERSION_3_0) {
        return asc_fail(error, ASC_ERROR_PLATFORM, "the graphics driver lacks OpenGL 3");
    }
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gl->Disable(GL_DITHER);
    painter->is_software = asc_is_software_renderer(
        renderer != NULL ? renderer : (const char *)gl->GetString(GL_RENDERER));
    return painter->is_software ? ASC_OK : asc_hardware_start(&painter->hardware, gl, error);
}

void asc_painter_destroy(asc_painter *painter) {
    if (painter != NULL) {
        const asc_allocator allocator = painter->allocator;
        for (int32_t index = 0; index < ASC_DISPLAY_MAX_LAYERS; index++) {
            asc_atlas_destroy(painter->atlases[index]);
        }
        asc_packing_free(&painter->packing, &allocator);
        asc_release(&allocator, painter->tables.entries.items);
        asc_software_free(&painter->software, &allocator);
        asc_hardware_free(&painter->hardware, &allocator);
        asc_release(&allocator, painter);
    }
}

// False for a layer that shows nothing, as a menu's does in play.
static bool is_needed(const asc_layer *layer) {
    const asc_cell *cell = asc_cells_read_data(layer->cells);
    const int32_t count = asc_cells_columns(layer->cells) * asc_cells_rows(layer->cells);
    for (const asc_cell *end = cell + count; cell < end; cell++) {
        if (cell->background.a != 0 || (cell->glyph != 0 && cell->foreground.a != 0)) {
            return true;
        }
    }
    return false;
}

static asc_status draw_layer(asc_painter *painter, int32_t index, const asc_tube *tube,
                             const asc_layer *layer, asc_rect screen, asc_error *error) {
    const asc_allocator *allocator = &painter->allocator;
    asc_packing *packing = &painter->packing;
    if (layer->area.width == 0 || layer->area.height == 0) {
        return ASC_OK;
    }
    const asc_lens *lens = asc_tube_is_on(tube) ? &painter->tables.lens : NULL;
    if (!asc_packing_reserve(packing, layer, allocator, error) ||
        (lens != NULL &&
         !asc_tube_focus(tube, layer, screen, &painter->tables, allocator, error))) {
        return ASC_ERROR_MEMORY;
    }
    asc_pack(packing, layer, painter->atlases[index]);
    if (tube->bloom > 0) {
        asc_glow_shed(&painter->glow, tube->bloom, screen, packing);
    }
    if (!painter->is_software) {
        return asc_hardware_draw(&painter->hardware, &painter->gl, index, packing, lens, allocator,
                                 error);
    }
    return asc_software_draw(&painter->software, packing, lens, allocator, error)
               ? ASC_OK
               : ASC_ERROR_MEMORY;
}

static asc_status draw_layers(asc_painter *painter, const asc_tube *tube, const asc_layer *layers,
                              int32_t count, asc_rect screen, asc_error *error) {
    // Preparing a layer checks it too, so it comes before the glow.
    bool shows[ASC_DISPLAY_MAX_LAYERS];
    for (int32_t index = 0; index < count; index++) {
        shows[index] = is_needed(&layers[index]);
        const asc_status status =
            shows[index] ? asc_atlas_prepare(painter->atlases[index], &layers[index], error)
                         : ASC_OK;
        if (status != ASC_OK) {
            return status;
        }
    }
    if (tube->bloom > 0) {
        asc_glow_gather(&painter->glow, layers, shows, count, screen);
    }
    // The layers over the first hold text, which must stay sharp and keep its contrast.
    const asc_tube sharp = {.scanlines = tube->scanlines, .vignette = tube->vignette / 2};
    asc_status status = ASC_OK;
    for (int32_t index = 0; index < count && status == ASC_OK; index++) {
        if (shows[index]) {
            status = draw_layer(painter, index, index == 0 ? tube : &sharp, &layers[index], screen,
                                error);
        }
    }
    return status;
}

asc_status asc_painter_draw(asc_painter *painter, const asc_tube *tube, const asc_layer *layers,
                            int32_t count, int32_t width, int32_t height, asc_error *error) {
    const GladGLContext *gl = &painter->gl;
    const asc_rect screen = {0, 0, width, height};
    gl->Viewport(0, 0, width, height); // Mesa learns from this that a window has a new size.
    if (!painter->is_software) {
        asc_hardware_begin(&painter->hardware, gl, screen);
        return draw_layers(painter, tube, layers, count, screen, error);
    }
    if (!asc_software_begin(&painter->software, gl, screen, &painter->allocator, error)) {
        return ASC_ERROR_MEMORY;
    }
    const asc_status status = draw_layers(painter, tube, layers, count, screen, error);
    if (status != ASC_OK) {
        return status;
    }
    return asc_software_end(&painter->software, gl, error) ? ASC_OK : ASC_ERROR_PLATFORM;
}

// A window's own buffer may have no pixels where the window is covered, so this draws in another.
asc_status asc_painter_photograph(asc_painter *painter, const asc_tube *tube,
                                  const asc_layer *layers, int32_t count, int32_t width,
                                  int32_t height, asc_colour *pixels, asc_error *error) {
    const GladGLContext *gl = &painter->gl;
    GLuint frame = 0;
    GLuint film = 0;
    gl->GenFramebuffers(1, &frame);
    gl->GenRenderbuffers(1, &film);
    gl->BindFramebuffer(GL_FRAMEBUFFER, frame);
    gl->BindRenderbuffer(GL_RENDERBUFFER, film);
    gl->RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, film);
    const asc_status status =
        gl->GetError() == GL_NO_ERROR
            ? asc_painter_draw(painter, tube, layers, count, width, height, error)
            : asc_fail(error, ASC_ERROR_PLATFORM,
                       "the graphics driver has no room for a picture of %d by %d", (int)width,
                       (int)height);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, frame);
    for (int32_t row = 0; row < height && status == ASC_OK; row++) {
        gl->ReadPixels(0, height - 1 - row, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                       pixels + (ptrdiff_t)row * width);
    }
    gl->DeleteFramebuffers(1, &frame);
    gl->DeleteRenderbuffers(1, &film);
    return status;
}

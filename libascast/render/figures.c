#include "render/figures.h"

struct figures {
    asc_allocator allocator;
};

figures *asc_figures_create(const asc_allocator *allocator, asc_error *error) {
    figures *all = asc_allocate(allocator, 1, sizeof *all, error);
    if (all != NULL) {
        all->allocator = *allocator;
    }
    return all;
}

void asc_figures_destroy(figures *all) {
    if (all != NULL) {
        const asc_allocator allocator = all->allocator;
        asc_release(&allocator, all);
    }
}

asc_status asc_figures_project(figures *all, const scene *world, const asc_sprite *sprites,
                               int32_t count, int32_t strip_width, asc_error *error) {
    (void)all, (void)world, (void)sprites, (void)count, (void)strip_width, (void)error;
    return ASC_OK;
}

void asc_figures_draw(figures *all, const canvas *onto) {
    (void)all, (void)onto;
}

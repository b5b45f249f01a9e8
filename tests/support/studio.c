#include "support/studio.h"

#include "support/level_text.h"

#include <check.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

studio studio_of(asc_map *map, int32_t columns, int32_t rows) {
    studio set = {.map = map,
                  .renderer = asc_renderer_create(NULL, NULL),
                  .cells = asc_cells_create(columns, rows, NULL, NULL)};
    ck_assert(set.renderer != NULL && set.cells != NULL);
    asc_view_init(&set.view, sizeof set.view);
    return set;
}

studio studio_of_level(const char *text, asc_vec3 eye) {
    char whole[4096];
    snprintf(whole, sizeof whole, "ascast 1\natmosphere fog-distance=9000 corner-darkness=0\n%s",
             text);
    asc_map *map = map_of(whole);
    studio set = studio_of(map, 200, 56);
    set.view.eye = eye;
    return set;
}

void studio_close(studio *set) {
    asc_cells_destroy(set->cells);
    asc_renderer_destroy(set->renderer);
    asc_map_destroy(set->map);
}

void studio_draw(studio *set) {
    asc_error error;
    ck_assert_msg(asc_renderer_draw(set->renderer, set->map, &set->view, set->cells, &error) ==
                      ASC_OK,
                  "%s", error.message);
}

asc_cell studio_cell(const studio *set, int32_t column, int32_t row) {
    const int32_t columns = asc_cells_columns(set->cells);
    if (column < 0 || column >= columns || row < 0 || row >= asc_cells_rows(set->cells)) {
        ck_abort_msg("cell %d,%d is off the grid", column, row);
    }
    return asc_cells_read_data(set->cells)[row * columns + column];
}

static double focal_columns(const studio *set) {
    return asc_cells_columns(set->cells) / 2.0 / tan(set->view.field_of_view / 2.0);
}

asc_vec3 studio_ray(const studio *set, double column, double row) {
    const double yaw = set->view.yaw;
    const double right = (column - asc_cells_columns(set->cells) / 2.0) / focal_columns(set);
    const double up =
        (asc_cells_rows(set->cells) / 2.0 - row) / (focal_columns(set) * set->view.cell_aspect);
    return (asc_vec3){(float)(cos(yaw) + right * sin(yaw)), (float)(sin(yaw) - right * cos(yaw)),
                      (float)(up + tan((double)set->view.pitch))};
}

asc_cell studio_cell_at(const studio *set, asc_vec3 point) {
    const double yaw = set->view.yaw;
    const double x = point.x - set->view.eye.x;
    const double y = point.y - set->view.eye.y;
    const double depth = x * cos(yaw) + y * sin(yaw);
    const double right = (x * sin(yaw) - y * cos(yaw)) / depth;
    const double up = (point.z - set->view.eye.z) / depth - tan((double)set->view.pitch);
    return studio_cell(
        set, (int32_t)floor(asc_cells_columns(set->cells) / 2.0 + right * focal_columns(set)),
        (int32_t)floor(asc_cells_rows(set->cells) / 2.0 -
                       up * focal_columns(set) * set->view.cell_aspect));
}

int32_t studio_count(const studio *set, const char *glyphs) {
    const asc_cell *cells = asc_cells_read_data(set->cells);
    int32_t count = 0;
    for (int32_t i = 0; i < asc_cells_columns(set->cells) * asc_cells_rows(set->cells); i++) {
        count += cells[i].glyph > 0 && cells[i].glyph < 128 &&
                 strchr(glyphs, (int)cells[i].glyph) != NULL;
    }
    return count;
}

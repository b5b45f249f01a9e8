#include "paper.h"

#include "support/level_text.h"

#include <string.h>

paper paper_open(const char *level, int32_t columns, int32_t rows) {
    asc_error error = {0};
    paper page = {.map = map_of(level)};
    page.plan = asc_plan_create(page.map, NULL, &error);
    ck_assert_msg(page.plan != NULL, "%s", error.message);
    page.cells = asc_cells_create(columns, rows, NULL, NULL);
    asc_plan_style_init(&page.style, sizeof page.style);
    asc_plan_view_init(&page.view, sizeof page.view);
    page.view.area = (asc_rect){0, 0, columns, rows};
    page.view.centre = (asc_vec2){(float)columns / 2, (float)rows / 2};
    page.view.cell_aspect = 1;
    page.view.flags = ASC_PLAN_ASCII;
    return page;
}

void paper_close(paper *page) {
    asc_cells_destroy(page->cells);
    asc_plan_destroy(page->plan);
    asc_map_destroy(page->map);
}

void paper_draw(paper *page) {
    asc_error error = {0};
    ck_assert_msg(asc_plan_draw(page->plan, &page->view, &page->style, page->cells, &error) ==
                      ASC_OK,
                  "%s", error.message);
}

asc_cell paper_tile(const paper *page, int32_t x, int32_t y) {
    const int32_t row = asc_cells_rows(page->cells) - 1 - y;
    return asc_cells_read_data(page->cells)[row * asc_cells_columns(page->cells) + x];
}

const char *paper_text(const paper *page) {
    static char text[4096];
    const int32_t columns = asc_cells_columns(page->cells);
    const int32_t count = columns * asc_cells_rows(page->cells);
    ck_assert_int_lt(count, sizeof text / 2);
    char *next = text;
    for (int32_t index = 0; index < count; index++) {
        const uint32_t glyph = asc_cells_read_data(page->cells)[index].glyph;
        *next++ = (char)(glyph >= ' ' && glyph <= '~' ? glyph : '?');
        if (index % columns == columns - 1) {
            *next++ = '\n';
        }
    }
    *next = '\0';
    return text;
}

bool same_colour(asc_colour a, asc_colour b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

// What is written over a plan: markers and the names of zones.
#include "base/characters.h"
#include "base/options.h"
#include "base/trig.h"
#include "ui/plan/leaf.h"
#include "ui/plan/projection.h"
#include "world/validate.h"

#include <ascast/text.h>

// Counter-clockwise from the right.
static const uint32_t arrows[] = U"→↗↑↖←↙↓↘";
static const uint32_t ascii_arrows[] = U">^<v";

void asc_plan_marker_init(asc_plan_marker *marker, size_t size) {
    const asc_plan_marker defaults = {.cell.foreground = asc_rgb(0xFFFFFF)};
    asc_options_fill(marker, size, &defaults, sizeof defaults);
}

static uint32_t arrow_for(const projection *lens, float yaw) {
    const bool is_ascii = (lens->view.flags & ASC_PLAN_ASCII) != 0;
    const int32_t count = is_ascii ? 4 : 8;
    const float turns = (yaw - lens->view.yaw) / (2 * ASC_PI) + 0.25F;
    const int32_t index = (int32_t)((turns - floorf(turns)) * (float)count + 0.5F) % count;
    return (is_ascii ? ascii_arrows : arrows)[index];
}

static bool is_in_area(asc_vec2 place, asc_rect area) {
    return place.x >= 0 && place.y >= 0 && place.x < (float)area.width &&
           place.y < (float)area.height;
}

asc_rect asc_plan_draw_marker(const asc_plan_view *view, const asc_plan_marker *marker,
                              asc_cells *cells) {
    projection lens;
    asc_plan_marker given;
    if (!asc_plan_project(&lens, view, NULL) ||
        !ASC_READ_OPTIONS(asc_plan_marker, given, marker, NULL) ||
        !asc_valid_vec2(given.position, "a marker's position", NULL) ||
        !asc_valid_number(given.yaw, "a marker's yaw", NULL) || lens.view.area.width == 0 ||
        lens.view.area.height == 0) {
        return (asc_rect){0};
    }
    const asc_rect area = lens.view.area;
    asc_vec2 place = lens_place(&lens, given.position);
    if (!is_in_area(place, area)) {
        if (!given.is_held) {
            return (asc_rect){0};
        }
        const asc_vec2 offset = vec2_subtract(place, lens.middle);
        const float beyond =
            fmaxf(fabsf(offset.x) / lens.middle.x, fabsf(offset.y) / lens.middle.y);
        place = vec2_add(lens.middle, vec2_scale(offset, 1 / beyond));
    }
    const asc_rect taken = {area.x + (int32_t)glm_clamp(place.x, 0, (float)area.width - 1),
                            area.y + (int32_t)glm_clamp(place.y, 0, (float)area.height - 1), 1, 1};
    if (given.cell.glyph == 0) {
        given.cell.glyph = arrow_for(&lens, given.yaw);
    }
    asc_cells_put(cells, taken.x, taken.y, &given.cell);
    return taken;
}

// Wrapping would break a word that is wider than this.
static bool has_room_for_words(const char *text, int32_t width) {
    int32_t length = 0;
    for (; *text != '\0' && length <= width; text++) {
        length = *text == ' ' || *text == '\n' ? 0 : length + !asc_continues_character(*text);
    }
    return length <= width;
}

// The run of the view's cells through `middle`, on one axis, that a zone fills from edge to edge:
// its first and one past its last. It has at least the cell of `middle`.
static asc_vec2 room_along(const asc_plan *plan, const projection *lens, asc_id zone,
                           asc_vec2 middle, asc_vec2 axis) {
    const leaf *storey = &plan->leaves[lens->view.storey];
    const float start = vec2_dot(middle, axis);
    const float end =
        vec2_dot((asc_vec2){(float)lens->view.area.width, (float)lens->view.area.height}, axis);
    int32_t edges[2] = {(int32_t)start, (int32_t)start + 1};
    for (int32_t side = 0; side < 2; side++) {
        const int32_t step = 2 * side - 1;
        for (int32_t next = edges[side] + step; next >= 0 && (float)next <= end; next += step) {
            const asc_vec2 place = vec2_add(middle, vec2_scale(axis, (float)next - start));
            if (leaf_spot_at(plan, storey, lens_point(lens, place))->zone != zone + 1) {
                break;
            }
            edges[side] = next;
        }
    }
    return (asc_vec2){(float)edges[0], (float)edges[1]};
}

// Where a run of `length` cells starts, as near about `middle` as the room allows.
static int32_t centred(float middle, int32_t length, asc_vec2 room) {
    return (int32_t)glm_clamp(roundf(middle - (float)length / 2), room.x, room.y - (float)length);
}

bool asc_plan_draw_label(const asc_plan *plan, const asc_plan_view *view, asc_id zone,
                         const char *text, asc_colour colour, asc_cells *cells) {
    projection lens;
    if (text == NULL || !asc_plan_project(&lens, view, NULL)) {
        return false;
    }
    const asc_plan_extent *extent = asc_plan_zone_extent(plan, lens.view.storey, zone);
    if (extent == NULL ||
        ((lens.view.flags & ASC_PLAN_SEEN_ONLY) != 0 && !asc_plan_has_seen(plan, extent->middle))) {
        return false;
    }
    const asc_rect area = lens.view.area;
    const asc_vec2 middle = lens_place(&lens, vec3_plan(extent->middle));
    if (!is_in_area(middle, area)) {
        return false;
    }
    const asc_vec2 columns = room_along(plan, &lens, zone, middle, (asc_vec2){1, 0});
    const asc_vec2 rows = room_along(plan, &lens, zone, middle, (asc_vec2){0, 1});
    const int32_t width = (int32_t)(columns.y - columns.x);
    const asc_rect size = asc_text_measure(text, width);
    if (!has_room_for_words(text, width) || (float)size.height > rows.y - rows.x) {
        return false;
    }
    asc_text_style style;
    asc_text_style_init(&style, sizeof style);
    style.foreground = colour;
    style.align = ASC_ALIGN_CENTRE;
    const asc_rect box = {area.x + centred(middle.x, size.width, columns),
                          area.y + centred(middle.y, size.height, rows), size.width, size.height};
    return asc_cells_print_in(cells, &box, text, &style, NULL) == ASC_OK;
}

// Level text. A form feed ends the level, and the rest is the file that any `include` gets. A level
// that loads is drawn and walked, with its doors opening.
#include "base/memory.h"
#include "formats/disk/read_file.h"
#include "fuzz/fuzz.h"
#include "support/budget.h"

#include <ascast/ascast.h>

#include <math.h>
#include <string.h>

// More than this is a sound refusal, and much quicker than a load.
enum { MOST_BYTES = 4 << 20 };
enum { COLUMNS = 32, ROWS = 12, MOST_MARKS = 2, MOST_DOORS = 2, LEGS = 3, TICKS_A_LEG = 8 };

typedef struct file {
    const char *bytes;
    size_t length;
} file;

static file read_sample(const char *path) {
    const asc_allocator heap = asc_allocator_or_heap(NULL);
    file sample = {0};
    sample.bytes = asc_read_file(path, ASC_IMAGE_MAX_BYTES, &sample.length, &heap, NULL);
    REQUIRE(sample.bytes != NULL);
    return sample;
}

static void require_inside_folder(const char *path) {
    REQUIRE(path[0] != '/' && strpbrk(path, "\\:") == NULL);
    for (const char *part = path; *part != '\0'; part += strspn(part, "/")) {
        const size_t length = strcspn(part, "/");
        REQUIRE(length > 2 || strspn(part, ".") < length);
        part += length;
    }
}

static const char *include(void *user, const char *path, size_t *length) {
    static file rexpaint, png;
    if (png.bytes == NULL) {
        rexpaint = read_sample(SOURCE_ROOT "/docs/gallery/notice.xp");
        png = read_sample(SOURCE_ROOT "/docs/gallery/slime.png");
    }
    require_inside_folder(path);
    const file *found = strstr(path, ".png") ? &png : user;
    found = strstr(path, ".xp") ? &rexpaint : found;
    *length = found->length;
    return found->bytes;
}

static void draw(const asc_map *map, asc_vec3 eye, float yaw, float pitch) {
    static asc_renderer *renderer;
    static asc_cells *cells;
    if (cells == NULL) {
        renderer = asc_renderer_create(NULL, NULL);
        cells = asc_cells_create(COLUMNS, ROWS, NULL, NULL);
    }
    asc_view view;
    asc_view_init(&view, sizeof view);
    view.eye = eye;
    view.yaw = yaw;
    view.pitch = pitch;
    view.time = (double)yaw;
    REQUIRE(asc_renderer_draw(renderer, map, &view, cells, NULL) == ASC_OK);
    require_printable_cells(cells);
}

static void walk(const asc_map *map, asc_vec3 feet, float yaw) {
    asc_controller player;
    asc_controller_init(&player, sizeof player);
    REQUIRE(asc_controller_teleport(&player, map, feet, yaw, NULL) == ASC_OK);
    for (int32_t leg = 0; leg < LEGS; leg++) {
        const asc_command command = {ASC_BUTTON_RUN | (leg == 1 ? ASC_BUTTON_JUMP : 0), 1, 0,
                                     player.yaw + (float)leg * 1.4F, (float)(leg - 1) * 0.4F};
        for (int32_t tick = 0; tick < TICKS_A_LEG; tick++) {
            REQUIRE(asc_controller_step(&player, map, &command, NULL) == ASC_OK);
        }
        REQUIRE(isfinite(player.eye.x + player.eye.y + player.eye.z));
        REQUIRE(asc_body_fits(&player.body, map, player.body.position));
        draw(map, player.eye, player.yaw, player.pitch);
    }
}

static void visit(asc_map *map) {
    asc_vec3 feet = {0.5F, 0.5F, 1};
    float yaw = 0.7F;
    for (asc_id id = 0; id < asc_map_mark_count(map) && id < MOST_MARKS; id++) {
        feet = asc_map_mark(map, id)->position;
        walk(map, feet, asc_map_mark(map, id)->yaw);
    }
    if (asc_map_mark_count(map) == 0 && asc_map_find_viewpoint(map, &feet, &yaw)) {
        walk(map, feet, yaw);
    }
    for (asc_id door = 0; door < asc_map_door_count(map) && door < MOST_DOORS; door++) {
        REQUIRE(asc_map_set_door(map, door, door == 0 ? 1 : 0.5F, NULL) == ASC_OK);
    }
    draw(map, (asc_vec3){feet.x, feet.y, feet.z + 1}, yaw, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const char *text = (const char *)bytes;
    const char *feed = memchr(text, '\f', length);
    budget counts = {.most_bytes = MOST_BYTES};
    const asc_allocator allocator = budget_allocator(&counts);
    file part = {0};
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.length = feed != NULL ? (size_t)(feed - text) : length;
    level.text = level.length > 0 ? text : "";
    level.include = include;
    level.user = &part;
    level.allocator = &allocator;
    if (feed != NULL) {
        part = (file){feed + 1, length - level.length - 1};
    }
    asc_error error = {0};
    asc_map *map = asc_level_parse(&level, &error);
    if (map != NULL) {
        counts.most_bytes = 0;
        visit(map);
    } else {
        require_explained(&error);
    }
    asc_map_destroy(map);
    REQUIRE(counts.live == 0);
    return 0;
}

// The name of each piece of art, and the seconds that its frames show for.
#include "clips.h"

enum { MAX_DELAYS = 4 };

static const struct {
    const char *name;
    float delays[MAX_DELAYS]; // The last one given serves the remaining frames.
} rows[CLIP_COUNT] = {
    [HEAD] = {"head", {1}},
    [EYES] = {"eyes", {1}},
    [BLINK] = {"blink", {2.8F, 0.12F}},
    [DELIGHT] = {"delight", {1}},
    [DISMAY] = {"dismay", {1}},
    [SHADES] = {"shades", {1.6F, 0.06F}},
    [IDLE] = {"idle", {0.7F, 0.5F}},
    [RUN] = {"run", {0.07F}},
    [RISE] = {"rise", {1}},
    [FALL] = {"fall", {1}},
    [TAIL] = {"tail", {0.45F, 0.15F, 0.45F, 0.15F}},
    [STREAMING_TAIL] = {"streaming-tail", {0.09F}},
    [FORK] = {"fork", {1}},
    [STAB] = {"stab", {0.03F, 0.08F, 0.08F, 0.05F}},
    [FISH] = {"fish", {0.3F}},
    [SAUSAGE] = {"sausage", {1}},
    [DOUGHNUT] = {"doughnut", {1}},
    [CHEESE] = {"cheese", {1}},
    [PIZZA] = {"pizza", {1}},
    [GOLD_BALLOON] = {"gold-balloon", {0.5F}},
    [GREEN_BALLOON] = {"green-balloon", {0.6F}},
    [BLUE_BALLOON] = {"blue-balloon", {0.4F}},
    [MOUSE] = {"mouse", {0.12F}},
    [PIGEON] = {"pigeon", {0.14F, 0.08F, 0.14F}},
    [DINNER] = {"dinner", {1}},
    [TABLE] = {"table", {1}},
    [STEAM] = {"steam", {0.4F}},
    [SPARK] = {"spark", {0.1F, 0.25F, 0.2F}},
    [DUST] = {"dust", {0.07F}},
    [HEART] = {"heart", {0.4F}},
    [NOM] = {"nom", {1}},
    [POP] = {"pop", {1}},
    [CLANK] = {"clank", {1}},
    [COO] = {"coo", {1}},
    [OW] = {"ow", {1}},
    [TUMBLE] = {"tumble", {1}},
    [SKY] = {"sky", {1}},
    [STARS] = {"stars", {0.7F}},
    [SUN] = {"sun", {1}},
    [CLOUDS] = {"clouds", {1}},
    [FAR_CITY] = {"far-city", {1}},
    [NEAR_CITY] = {"near-city", {1}},
    [TREES] = {"trees", {1}},
    [LEAVES] = {"leaves", {1}},
    [RED_WALL] = {"red-wall", {1}},
    [BLUE_WALL] = {"blue-wall", {1}},
    [GREEN_WALL] = {"green-wall", {1}},
    [ROOF] = {"roof", {1}},
    [BRICKS] = {"bricks", {1}},
    [PLANK] = {"plank", {1}},
    [GIRDER] = {"girder", {1}},
    [AERIAL] = {"aerial", {1}},
    [TANK] = {"tank", {1}},
    [WASHING] = {"washing", {0.6F, 0.3F}},
    [POT] = {"pot", {1}},
    [JUMP_SIGN] = {"jump-sign", {1}},
    [BALLOON_SIGN] = {"balloon-sign", {1}},
    [DINNER_SIGN] = {"dinner-sign", {1}},
    [TITLE] = {"title", {1}},
    [FIN] = {"fin", {1}},
    [STREET] = {"street", {1}},
};

asc_status load_clips(clips *loaded, const asc_map *level, asc_stage *stage, asc_error *error) {
    for (int32_t index = 0; index < CLIP_COUNT; index++) {
        const asc_art *art = asc_map_art(level, rows[index].name, error);
        if (art == NULL) {
            return error->status;
        }
        int32_t count = 1;
        while (count < MAX_DELAYS && rows[index].delays[count] > 0) {
            count++;
        }
        loaded->art[index] = art;
        loaded->animation[index] =
            asc_stage_add_animation(stage, art, rows[index].delays, count, error);
    }
    return error->status;
}

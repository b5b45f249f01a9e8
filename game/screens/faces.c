#include "screens/faces.h"

#define GOLD                                                                                       \
    { 0xFFE070, 0xFFC850, 0xF08828 }
#define RED                                                                                        \
    { 0xFF7048, 0xFF3828, 0xC01020 }
#define GREEN                                                                                      \
    { 0xC8F850, 0x50F090, 0x18B8D0 }
#define PURPLE                                                                                     \
    { 0xF0A8FF, 0xC060FF, 0x7838E8 }
#define MOONLIGHT                                                                                  \
    { 0x90A8C0, 0x587090, 0x304060 }
#define BLOOD                                                                                      \
    { 0xD02820, 0x901010, 0x500408 }
#define SICKLY                                                                                     \
    { 0xB8C858, 0x689048, 0x483870 }
#define FILAMENT                                                                                   \
    { 0xC87830, 0x804018, 0x40200C }

static const sign logo = {
    "ASCII MALL",
    {{{"ASCII", {0x70F8E0, 0x28D8F0, 0x3878FF}}, {"MALL", {0xFFD830, 0xFF8A38, 0xFF2E96}}},
     0x0C0E2C,
     0xFFCC66}};
static const sign paused = {"PAUSED", {{{"PAUSED", GOLD}}, 0x16102A, 0xFFCC66}};
static const sign sold_out = {"YOU DIED", {{{"SOLD", RED}, {"OUT", RED}}, 0x120406, 0xFF4030}};
static const sign escaped = {"YOU ESCAPED", {{{"ESCAPED", GREEN}}, 0x041C20, 0xFFCC66}};
static const sign on_hold = {"PAUSED", {{{"ON", PURPLE}, {"HOLD", PURPLE}}, 0x120A22, 0xFFB020}};
static const sign dead_end = {"DEAD END", {{{"DEAD", RED}, {"END", PURPLE}}, 0x100414, 0xFFB020}};
static const sign hush = {"PAUSED", {{{"HUSH", MOONLIGHT}}, 0x05070C, 0x303C50}};
static const sign found_you = {"FOUND YOU",
                               {{{"FOUND", BLOOD}, {"YOU", BLOOD}}, 0x060102, 0x601010}};
static const sign lost = {"LOST", {{{"LOST", SICKLY}}, 0x05060A, 0x404828}};
static const sign lights_out = {"LIGHTS OUT",
                                {{{"LIGHTS", FILAMENT}, {"OUT", FILAMENT}}, 0x040302, 0x281808}};
static const sign closed = {"YOU GOT OUT",
                            {{{"CLOSED", {0xA8C8FF, 0xFFB8A8, 0xFFC060}}}, 0x0A1020, 0xFFD8A0}};

// MALLWATCH's last word, by what did it.
static const struct {
    const char *cause, *remark;
} epitaphs[KIND_COUNT] = {
    [KIND_PLAYER] = {"Burst by your own soda", "Shake well. Open away from face."},
    [KIND_DRONE] = {"Shot by a security drone", "Was there anything else today?"},
    [KIND_BOLT] = {"Shot by a security drone", "Was there anything else today?"},
    [KIND_CART] = {"Run down by a shopping cart", "Clean-up in the main aisle, please."},
    [KIND_GUARD] = {"Blown up by a guard robot", "Thank you for your co-operation."},
    [KIND_ROCKET] = {"Blown up by a rocket", "Thank you for your co-operation."},
    [KIND_BOSS] = {"Dismissed by THE MANAGER", "Your complaint has been resolved."},
};

static const ending dooms[DOOM_COUNT] = {
    [DOOM_CAUGHT] = {"It reached you. Hide sooner, and stay hidden until it has gone.",
                     "There you are. We were just closing.", &found_you},
    [DOOM_MADNESS] = {"The dark got into your head. Light holds it off, and water mends it.",
                      "Night desk to anyone. Who is that laughing?", &lost},
    [DOOM_DARKNESS] =
        {"The battery died. It lasts longer if you walk the parts you know in the dark.",
         "Never mind. Your eyes will adjust. Ours did.", &lights_out},
};

static ending epitaph_under(const run *played, const sign *over) {
    const int32_t killer = played->state.killer;
    if (killer == ASC_NONE || epitaphs[killer].cause == NULL) {
        return (ending){"You died", "Thank you for shopping with us.", over};
    }
    return (ending){epitaphs[killer].cause, epitaphs[killer].remark, over};
}

static ending death_in_the_mall(const run *played) {
    return epitaph_under(played, &sold_out);
}

static ending death_in_the_tunnels(const run *played) {
    return epitaph_under(played, &dead_end);
}

static ending doom_of(const run *played) {
    return dooms[played->night.doom];
}

#define START_AGAIN                                                                                \
    { "Start again", "Go back to the very beginning." }
#define ESCAPE                                                                                     \
    { .remark = "Thank you for visiting. Do come again.", .sign = &escaped }

const face faces[MODE_COUNT] = {
    [MODE_MALL] =
        {
            "Mall",
            ORDER_NEW_GAME,
            0xFFCC66,
            &paused,
            "Back to the mall.",
            .retreats = {START_AGAIN, {"Last node", "Go back to your last checkpoint."}},
            .afresh = {[true] = {"New game", "Start the whole mall afresh."}},
            .retries = {"TRY AGAIN", "BACK TO THE LAST NODE"},
            .fates = {"Only shutting down a node saves.", "You can continue from the last node."},
            .verdicts = {"Trapped", "Escaped"},
            .death_figures = FIGURE_TIME | FIGURE_MACHINES | FIGURE_SCORE,
            .victory_figures = FIGURE_TIME | FIGURE_MACHINES | FIGURE_SECRETS | FIGURE_ACCURACY |
                               FIGURE_SHOPPERS | FIGURE_SCORE,
            .victory = ESCAPE,
            .death = death_in_the_mall,
        },
    [MODE_TUNNELS] =
        {
            "Tunnels",
            ORDER_TUNNELS,
            0xD8A0FF,
            &on_hold,
            "Back to the tunnels.",
            .retreats = {{"Same seed", "The same mazes again, from level 1."}},
            .afresh = {{"New seed", "New mazes, from level 1."}},
            .retries = {"SAME SEED AGAIN"},
            .fates = {"The run ends, and its score counts."},
            .pause_figures = FIGURE_LEVEL | FIGURE_SEED | FIGURE_SCORE,
            .death_figures = FIGURE_LEVEL | FIGURE_SEED | FIGURE_TIME | FIGURE_MACHINES |
                             FIGURE_SECRETS | FIGURE_SCORE,
            .victory = ESCAPE,
            .death = death_in_the_tunnels,
        },
    [MODE_AFTER_HOURS] =
        {
            "After Hours",
            ORDER_AFTER_HOURS,
            0xFF8878,
            &hush,
            "Back into the dark.",
            .retreats = {START_AGAIN, {"Checkpoint", "Go back to your last checkpoint."}},
            .afresh = {[true] = {"New night", "Start again from the briefing."}},
            .retries = {"TRY AGAIN", "BACK TO THE CHECKPOINT"},
            .fates = {"A night is not saved.", "A night is not saved."},
            .verdicts = {"Lost", "Got out"},
            .pause_figures = FIGURE_TIME | FIGURE_BATTERY,
            .death_figures = FIGURE_TIME | FIGURE_BATTERY | FIGURE_SCORE,
            .victory_figures = FIGURE_TIME | FIGURE_BATTERY | FIGURE_ATTEMPTS | FIGURE_SCORE,
            .victory =
                {"The doors shut behind you. It is nearly light, and for the first time in thirty "
                 "years the mall is quiet. In your pocket, the tape is still turning.",
                 "Night desk to the car park. Same time tomorrow?", &closed},
            .death = doom_of,
        },
};

const sign *sign_over(page which, const run *played) {
    const face *own = &faces[played->setup.mode];
    switch (which) {
    case PAGE_TITLE:
        return &logo;
    case PAGE_PAUSE:
        return own->paused;
    case PAGE_DEATH:
        return own->death(played).sign;
    case PAGE_VICTORY:
        return own->victory.sign;
    default:
        return NULL;
    }
}

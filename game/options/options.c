// Reads the command line with getopt_long().
#include "options/options.h"

#include "base/failure.h"
#include "base/rows.h"
#include "look/quality.h"

#include <ascast/cells.h>

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

enum { MICROSECONDS_PER_SECOND = 1000000 };

// The long options' codes are also bits in a set of those that were given.
enum {
    DISPLAY = 1,
    MODE,
    LEVEL,
    SEED,
    DIFFICULTY,
    PEACEFUL,
    QUALITY,
    GRID,
    SCRIPT,
    RECORD,
    REPLAY,
    TIMEDEMO,
    VERSION,
    HELP,
    CODE_LIMIT
};
enum { DECIMAL = 10 };

#define BIT(code) (1U << (code))

// In the order of their codes.
static const struct option known[] = {
    {"display", required_argument, NULL, DISPLAY},
    {"mode", required_argument, NULL, MODE},
    {"level", required_argument, NULL, LEVEL},
    {"seed", required_argument, NULL, SEED},
    {"difficulty", required_argument, NULL, DIFFICULTY},
    {"peaceful", no_argument, NULL, PEACEFUL},
    {"quality", required_argument, NULL, QUALITY},
    {"grid", required_argument, NULL, GRID},
    {"script", required_argument, NULL, SCRIPT},
    {"record", required_argument, NULL, RECORD},
    {"replay", required_argument, NULL, REPLAY},
    {"timedemo", no_argument, NULL, TIMEDEMO},
    {"version", no_argument, NULL, VERSION},
    {"help", no_argument, NULL, HELP},
    {NULL, 0, NULL, 0},
};

// Pairs that make no sense together.
static const struct {
    int code;
    uint32_t others;
    const char *reason;
} clashes[] = {
    {REPLAY, BIT(MODE) | BIT(SEED) | BIT(DIFFICULTY) | BIT(PEACEFUL), "a recording has its own"},
    {REPLAY, BIT(SCRIPT), "only one file can play"},
    {REPLAY, BIT(RECORD), "a replay writes no file"},
    {TIMEDEMO, BIT(SCRIPT), "to time a script, give it to --replay"},
    {TIMEDEMO, BIT(RECORD), "a timedemo writes no file"},
};

static bool refuse_call(const char *reason) {
    (void)fprintf(stderr, PROGRAM_NAME ": %s\n", reason);
    return false;
}

// An argument may hold control characters, and an error's message cannot.
static bool refuse_word(const char *fault, const char *word) {
    asc_error cause;
    fail(&cause, ASC_ERROR_ARGUMENT, "%s '%s'", fault, word);
    return refuse_call(cause.message);
}

static bool refuse(const char *option, const char *expected, const char *value) {
    asc_error cause;
    fail(&cause, ASC_ERROR_ARGUMENT, "%s takes %s, not '%s'", option, expected, value);
    return refuse_call(cause.message);
}

static bool read_display(options *chosen, const char *value) {
    chosen->display = asc_display_find_kind(value);
    return chosen->display != ASC_NONE || refuse("--display", "window, terminal or none", value);
}

static bool read_quality(options *chosen, const char *value) {
    chosen->quality = row_named(qualities, sizeof *qualities, QUALITY_COUNT, value);
    return chosen->quality != ASC_NONE || refuse("--quality", "low, high or ultra", value);
}

static bool read_difficulty(options *chosen, const char *value) {
    const int32_t found = difficulty_named(value);
    if (found == ASC_NONE) {
        return refuse("--difficulty", "easy, normal or hard", value);
    }
    chosen->setup.difficulty = (difficulty)found;
    return true;
}

static bool read_mode(options *chosen, const char *value) {
    const int32_t found = mode_named(value);
    if (found == ASC_NONE) {
        return refuse("--mode", MODE_NAMES, value);
    }
    chosen->setup.mode = (game_mode)found;
    return true;
}

bool seed_from_text(const char *text, uint32_t *seed) {
    char *end = NULL;
    const unsigned long long number = strtoull(text, &end, DECIMAL);
    *seed = (uint32_t)number;
    return isdigit((unsigned char)*text) && *end == '\0' && number <= UINT32_MAX;
}

// One side of a grid, or 0 if it is none. Moves `*text` past it.
static int32_t read_side(const char **text) {
    if (!isdigit((unsigned char)**text)) {
        return 0;
    }
    char *end = NULL;
    const long side = strtol(*text, &end, DECIMAL);
    *text = end;
    return side <= ASC_CELLS_MAX_SIDE ? (int32_t)side : 0;
}

static bool read_grid(options *chosen, const char *value) {
    _Static_assert(ASC_CELLS_MAX_SIDE == 4096, "the message below gives the limit");
    const char *next = value;
    chosen->columns = read_side(&next);
    chosen->rows = 0;
    if (*next == 'x' || *next == 'X') {
        next++;
        chosen->rows = read_side(&next);
    }
    return (chosen->columns > 0 && chosen->rows > 0 && *next == '\0') ||
           refuse("--grid", "COLSxROWS, each from 1 to 4096", value);
}

static bool read_option(options *chosen, int code, const char *value) {
    switch (code) {
    case DISPLAY:
        return read_display(chosen, value);
    case QUALITY:
        return read_quality(chosen, value);
    case GRID:
        return read_grid(chosen, value);
    case LEVEL:
        chosen->level = value;
        return true;
    case MODE:
        return read_mode(chosen, value);
    case SEED:
        return seed_from_text(value, &chosen->setup.seed) ||
               refuse("--seed", "a whole number from 0 to 4294967295", value);
    case DIFFICULTY:
        return read_difficulty(chosen, value);
    case RECORD:
        chosen->record = value;
        return strcmp(value, "-") != 0 || refuse("--record", "a file", value);
    case SCRIPT:
    case REPLAY:
        chosen->script = value;
        return true;
    default:
        return true; // The rest take no value.
    }
}

static bool check_together(const options *chosen, uint32_t given) {
    for (size_t row = 0; row < sizeof clashes / sizeof *clashes; row++) {
        for (int other = DISPLAY; other < CODE_LIMIT; other++) {
            if ((given & BIT(clashes[row].code)) != 0 &&
                (given & clashes[row].others & BIT(other)) != 0) {
                (void)fprintf(stderr, PROGRAM_NAME ": --%s cannot go with --%s: %s\n",
                              known[other - DISPLAY].name, known[clashes[row].code - DISPLAY].name,
                              clashes[row].reason);
                return false;
            }
        }
    }
    if (chosen->playback == PLAYBACK_TOUR && chosen->level != NULL) {
        return refuse_call("the tour is of the mall, so --timedemo with --level needs --replay");
    }
    if (chosen->playback == PLAYBACK_TOUR && chosen->setup.mode != MODE_MALL) {
        return refuse_call("the tour is of the mall, so --timedemo in another mode needs --replay");
    }
    if (chosen->level != NULL && modes[chosen->setup.mode].is_endless) {
        return refuse_call("--level cannot go with a mode that makes its own levels");
    }
    return chosen->display != ASC_DISPLAY_NONE || chosen->playback != PLAYBACK_NONE ||
           refuse_call("--display none has no input, so it needs --script, --replay or --timedemo");
}

static playback playback_for(uint32_t given) {
    if ((given & BIT(TIMEDEMO)) != 0) {
        return (given & BIT(REPLAY)) != 0 ? PLAYBACK_TIMEDEMO : PLAYBACK_TOUR;
    }
    if ((given & BIT(REPLAY)) != 0) {
        return PLAYBACK_REPLAY;
    }
    return (given & BIT(SCRIPT)) != 0 ? PLAYBACK_SCRIPT : PLAYBACK_NONE;
}

// Six digits, to be told to a friend. Not every C library has timespec_get().
static uint32_t seed_from_clock(void) {
    enum { LEAST_SEED = 100000, SEED_COUNT = 899000 };
    struct timeval now = {0};
    (void)gettimeofday(&now, NULL);
    const uint64_t instant = (uint64_t)now.tv_sec * MICROSECONDS_PER_SECOND + (uint64_t)now.tv_usec;
    return LEAST_SEED + (uint32_t)(asc_hash(0, &instant, sizeof instant) % SEED_COUNT);
}

// Fills in what follows from which options were given.
static void conclude(options *chosen, uint32_t given) {
    chosen->playback = playback_for(given);
    chosen->has_quality = (given & BIT(QUALITY)) != 0;
    chosen->has_difficulty = (given & BIT(DIFFICULTY)) != 0;
    chosen->has_mode = (given & BIT(MODE)) != 0;
    chosen->has_seed = (given & BIT(SEED)) != 0;
    chosen->setup.is_peaceful = (given & BIT(PEACEFUL)) != 0;
    chosen->wants_help = (given & BIT(HELP)) != 0;
    chosen->wants_version = (given & BIT(VERSION)) != 0;
    chosen->skips_title =
        chosen->playback != PLAYBACK_NONE ||
        (given & (BIT(MODE) | BIT(LEVEL) | BIT(SEED) | BIT(PEACEFUL) | BIT(RECORD))) != 0;
    if (chosen->playback == PLAYBACK_TOUR) {
        chosen->script = "<tour>";
    }
    if (chosen->playback == PLAYBACK_SCRIPT && (given & BIT(DISPLAY)) == 0) {
        chosen->display = ASC_DISPLAY_NONE;
    }
    if (chosen->playback == PLAYBACK_NONE && !chosen->has_seed) {
        chosen->setup.seed = seed_from_clock();
    }
}

// A letter may stand among others, and then `word` is an earlier argument.
static bool refuse_option(int code, const char *word) {
    const bool is_letter = optopt < 0 || optopt >= CODE_LIMIT;
    return refuse_word(code == ':' ? "a value must follow" : "unknown option",
                       is_letter ? (char[]){'-', (char)optopt, '\0'} : word);
}

bool options_read(options *chosen, int count, char **arguments) {
    *chosen = (options){.display = ASC_DISPLAY_ANY,
                        .quality = QUALITY_HIGH,
                        .setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL}};
    uint32_t given = 0;
    for (int code = getopt_long(count, arguments, ":h", known, NULL); code != -1;
         code = getopt_long(count, arguments, ":h", known, NULL)) {
        if (code == '?' || code == ':') {
            return refuse_option(code, arguments[optind - 1]);
        }
        code = code == 'h' ? HELP : code;
        if (!read_option(chosen, code, optarg)) {
            return false;
        }
        given |= BIT(code);
    }
    if (optind < count) {
        return refuse_word("unexpected argument", arguments[optind]);
    }
    conclude(chosen, given);
    return chosen->wants_help || chosen->wants_version || check_together(chosen, given);
}

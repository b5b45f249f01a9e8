// Turns a run's events into notices, subtitles and cues.
#include "hud/news.h"

#include "rules/tunnels/themes.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SECOND = ASC_TICKS_PER_SECOND,
    NOTICE_TICKS = 3 * SECOND,
    BANNER_TICKS = 3 * SECOND,
    POINTS_TICKS = 2 * SECOND,
    OBJECTIVE_TICKS = 4 * SECOND,
    WOUND_TICKS = 3 * SECOND / 2,
    HIT_TICKS = SECOND / 3, // longer than between two shots, so that steady fire does not flicker
    KILL_TICKS = SECOND / 2,
    REFUSAL_TICKS = SECOND,
    HINT_TICKS = 8 * SECOND,
    // Fifteen letters a second, and time to look down.
    LINE_TICKS = 2 * SECOND,
    LETTER_TICKS = SECOND / 15,
};

#define SAME_WOUND_RADIANS 0.5F

static void set_notice(notice *slot, const char *text, asc_colour colour, int32_t ticks) {
    *slot = (notice){.colour = colour, .ticks = ticks};
    (void)snprintf(slot->text, sizeof slot->text, "%s", text);
}

void news_add_notice(news *latest, const char *text, asc_colour colour) {
    if (latest->notices[0].ticks == 0 || strcmp(latest->notices[0].text, text) != 0) {
        memmove(latest->notices + 1, latest->notices, (MOST_NOTICES - 1) * sizeof(notice));
    }
    set_notice(latest->notices, text, colour, NOTICE_TICKS);
}

static void start_line(news *latest) {
    latest->line_ticks =
        latest->line_count > 0 ? LINE_TICKS + LETTER_TICKS * width_of(latest->lines[0]) : 0;
}

static void drop_line(news *latest, int32_t index) {
    latest->line_count--;
    for (; index < latest->line_count; index++) {
        latest->lines[index] = latest->lines[index + 1];
    }
}

// A full queue loses the line that has waited longest, which is the most out of date.
static void queue_line(news *latest, const char *text) {
    if (latest->line_count == MOST_QUEUED_LINES) {
        drop_line(latest, 1);
    }
    latest->lines[latest->line_count++] = text;
    if (latest->line_count == 1) {
        start_line(latest);
    }
}

static void count_down(int32_t *ticks) {
    *ticks -= *ticks > 0;
}

static void age(news *latest) {
    int32_t *const timers[] = {
        &latest->banner.ticks, &latest->earned.ticks,    &latest->fined.ticks,
        &latest->line_ticks,   &latest->objective_ticks, &latest->hit_ticks,
        &latest->kill_ticks,   &latest->refusal_ticks,   &latest->hint_ticks};
    for (size_t index = 0; index < sizeof timers / sizeof *timers; index++) {
        count_down(timers[index]);
    }
    for (int32_t index = 0; index < MOST_NOTICES; index++) {
        count_down(&latest->notices[index].ticks);
    }
    for (int32_t index = 0; index < MOST_WOUNDS; index++) {
        count_down(&latest->wounds[index].ticks);
    }
    if (latest->line_count > 0 && latest->line_ticks == 0) {
        drop_line(latest, 0);
        start_line(latest);
    }
}

// Blows from one side keep one cue lit.
static void add_wound(news *latest, const run *played, const asc_event *event) {
    const asc_actor *attacker = asc_simulation_read_actor(played->simulation, event->other);
    const asc_actor *player = asc_simulation_read_actor(played->simulation, ASC_PLAYER);
    const float yaw =
        asc_yaw_of(attacker != NULL && attacker != player
                       ? asc_vec3_subtract(attacker->body.position, player->body.position)
                       : asc_vec3_scale(event->direction, -1));
    wound *slot = latest->wounds;
    for (wound *old = latest->wounds; old < latest->wounds + MOST_WOUNDS; old++) {
        if (old->ticks > 0 && fabsf(asc_turn_between(old->yaw, yaw)) < SAME_WOUND_RADIANS) {
            slot = old;
            break;
        }
        slot = old->ticks < slot->ticks ? old : slot;
    }
    *slot = (wound){yaw, WOUND_TICKS};
}

static void add_points(points *sum, int32_t amount) {
    *sum = (points){(sum->ticks > 0 ? sum->amount : 0) + amount, POINTS_TICKS};
}

static void tell_pickup(news *latest, const asc_event *event) {
    char text[LINE_BYTES];
    const int32_t kind = event->actor_kind;
    if (kind == KIND_KEYCARD) {
        (void)snprintf(text, sizeof text, "%s KEYCARD", cards[event->subject].title);
        set_notice(&latest->banner, text, cards[event->subject].colour, BANNER_TICKS);
    } else if (kind == KIND_CANNON || kind == KIND_LAUNCHER || kind == KIND_KEY ||
               kind == KIND_TAPE) {
        set_notice(&latest->banner, kinds[kind].title, brass, BANNER_TICKS);
    } else if (kind == KIND_VOUCHER) {
        news_add_notice(latest, kinds[kind].title, brass);
    } else {
        (void)snprintf(text, sizeof text, "+%d %s", (int)event->amount,
                       kind == KIND_MEDKIT ? "HEALTH" : kinds[kind].title);
        news_add_notice(latest, text, kind == KIND_MEDKIT ? mint : brass);
    }
}

static void tell_count(news *latest, const char *what, int32_t count, int32_t total,
                       asc_colour colour) {
    char text[LINE_BYTES];
    (void)snprintf(text, sizeof text, "%s %d OF %d", what, count, total);
    set_notice(&latest->banner, text, colour, BANNER_TICKS);
}

// A banner would cover the sign that the player arrives facing.
static void tell_arrival(news *latest, const run *played) {
    char text[LINE_BYTES];
    (void)snprintf(text, sizeof text, "LEVEL %d · %s", played->now.depth + 1,
                   theme_at(played->now.depth)->name);
    news_add_notice(latest, text, lilac);
}

static void tell_empty(news *latest, const weapon_row *held) {
    char text[LINE_BYTES];
    (void)snprintf(text, sizeof text, "OUT OF %s", held->ammunition);
    news_add_notice(latest, text, alarm);
}

static bool is_hit_on_machine(const asc_event *event) {
    return event->other == ASC_PLAYER && event->actor_kind != ASC_NONE &&
           (kinds[event->actor_kind].family == FAMILY_MACHINE || event->actor_kind == KIND_ROCKET);
}

static void take_in(news *latest, const run *played, const asc_event *event) {
    const tally *done = &played->now.tally;
    switch (event->kind) {
    case EVENT_BEGUN:
        *latest = (news){.objective_ticks = OBJECTIVE_TICKS,
                         .hint_ticks = done->ticks <= 1 ? HINT_TICKS : 0};
        if (modes[played->setup.mode].is_endless) {
            tell_arrival(latest, played);
        }
        break;
    case ASC_EVENT_HURT:
        if (event->actor == ASC_PLAYER) {
            add_wound(latest, played, event);
        }
        latest->hit_ticks = is_hit_on_machine(event) ? HIT_TICKS : latest->hit_ticks;
        break;
    case ASC_EVENT_KILLED:
        latest->kill_ticks = is_hit_on_machine(event) ? KILL_TICKS : latest->kill_ticks;
        break;
    case EVENT_SCORED:
        add_points(event->amount < 0 ? &latest->fined : &latest->earned, (int32_t)event->amount);
        break;
    case EVENT_PICKED_UP:
        tell_pickup(latest, event);
        break;
    case EVENT_DRY_FIRED:
        tell_empty(latest, &weapons[event->subject]);
        break;
    case EVENT_REFUSED:
        latest->refusal_ticks = REFUSAL_TICKS;
        break;
    case EVENT_NODE_DOWN:
        tell_count(latest, "CHECKPOINT · NODE", done->nodes, played->totals.nodes, mint);
        break;
    case EVENT_SECRET:
        tell_count(latest, "SECRET FOUND ·", done->secrets, played->totals.secrets, brass);
        break;
    case EVENT_OBJECTIVE:
        latest->objective_ticks = OBJECTIVE_TICKS;
        break;
    case EVENT_SAID:
        queue_line(latest, played->story.parts[event->subject].text);
        break;
    default:
        break;
    }
}

void news_follow(news *latest, const run *played) {
    age(latest);
    const asc_event *event = NULL;
    for (int32_t index = 0; (event = asc_simulation_event(played->simulation, index)) != NULL;
         index++) {
        take_in(latest, played, event);
    }
}

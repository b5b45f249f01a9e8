// The debug overlay's sliders, labels and notes.
#include "flow/probe.h"

#include "look/palette.h"
#include "rules/night/stages.h"

#include <stdio.h>

#define MOST_TRIM 2.0F
#define MOST_RUN_SPEED 20.0F // metres a second
#define MOST_JUMP_METRES 2.5F
#define HEADROOM_METRES 0.7F

// Further off than these, labels would only be clutter.
#define MACHINE_METRES 40.0F
#define SHOPPER_METRES 10.0F

static const char *const bus_names[BUS_COUNT] = {
    [BUS_EFFECTS] = "mix effects", [BUS_LOOPS] = "mix loops",   [BUS_VOICE] = "mix voice",
    [BUS_MENUS] = "mix menus",     [BUS_STINGS] = "mix stings", [BUS_MUZAK] = "mix muzak",
    [BUS_FIGHT] = "mix fight",     [BUS_BOSS] = "mix boss",     [BUS_PRESENCE] = "mix presence",
    [BUS_BODY] = "mix body",       [BUS_WATER] = "mix water",   [BUS_DRONE] = "mix drone",
    [BUS_PULSE] = "mix pulse",     [BUS_BELLS] = "mix bells",   [BUS_CHOIR] = "mix choir"};

static const char *const mood_names[] = {[MOOD_IDLE] = "idle",
                                         [MOOD_ARRIVING] = "arriving",
                                         [MOOD_HUNTING] = "hunting",
                                         [MOOD_SEARCHING] = "searching",
                                         [MOOD_WINDING_UP] = "winding up",
                                         [MOOD_ATTACKING] = "attacking",
                                         [MOOD_STUNNED] = "stunned",
                                         [MOOD_STROLLING] = "strolling",
                                         [MOOD_BROWSING] = "browsing",
                                         [MOOD_FLEEING] = "fleeing",
                                         [MOOD_COWERING] = "cowering",
                                         [MOOD_GUARDED] = "guarded",
                                         [MOOD_SPENT] = "spent"};

bool probe_start(probe *tuned, asc_debug *debug, asc_error *error) {
    asc_controller usual;
    asc_controller_init(&usual, sizeof usual);
    *tuned = (probe){.run_speed = usual.run_speed, .jump_height = usual.jump_height};
    asc_status status = ASC_OK;
    for (bus which = 0; which < BUS_COUNT && status == ASC_OK; which++) {
        tuned->trims[which] = 1;
        status = asc_debug_add_slider(debug, bus_names[which], &tuned->trims[which], 0, MOST_TRIM,
                                      ASC_DEBUG_COSMETIC, error);
    }
    return status == ASC_OK &&
           asc_debug_add_slider(debug, "run speed", &tuned->run_speed, 0, MOST_RUN_SPEED,
                                ASC_DEBUG_RULE, error) == ASC_OK &&
           asc_debug_add_slider(debug, "jump height", &tuned->jump_height, 0, MOST_JUMP_METRES,
                                ASC_DEBUG_RULE, error) == ASC_OK;
}

bool probe_follow(probe *tuned, asc_debug *debug, const run *played, asc_error *error) {
    night_figures *figures = &tuned->figures;
    const struct {
        const char *name;
        float *value;
        float least, most;
    } sliders[] = {{"dark drain", &figures->dark_drain, 0, 0.2F},
                   {"dread drain", &figures->dread_drain, 0, 0.2F},
                   {"battery s", &figures->battery_seconds, 30, 1800},
                   {"its hunger", &figures->hunger, 0, 10},
                   {"its speed", &figures->speed, 0, 10}};
    *figures = played->figures;
    for (size_t row = 0; row < sizeof sliders / sizeof *sliders; row++) {
        // One that stayed would still count as moved.
        asc_debug_remove_slider(debug, sliders[row].name);
        if (played->setup.mode == MODE_AFTER_HOURS &&
            asc_debug_add_slider(debug, sliders[row].name, sliders[row].value, sliders[row].least,
                                 sliders[row].most, ASC_DEBUG_RULE, error) != ASC_OK) {
            return false;
        }
    }
    return true;
}

void probe_bend_rules(const probe *tuned, run *played) {
    asc_controller *player = asc_simulation_player(played->simulation);
    player->run_speed = tuned->run_speed;
    player->jump_height = tuned->jump_height;
    played->figures = tuned->figures;
}

// Returns how many of the family have the player in sight and are after them.
static int32_t label_family(asc_debug *debug, const run *played, family wanted, float blend) {
    const bool is_machine = wanted == FAMILY_MACHINE;
    int32_t hunters = 0;
    for (asc_id id = run_next(played, wanted, ASC_NONE); id != ASC_NONE;
         id = run_next(played, wanted, id)) {
        const asc_actor *actor = asc_simulation_read_actor(played->simulation, id);
        const mind *thoughts = run_mind(played, id);
        const bool is_hunting =
            is_machine && thoughts->mood >= MOOD_HUNTING && thoughts->unseen_ticks == 0;
        hunters += is_hunting;
        asc_vec3 head = asc_actor_position(actor, blend);
        if (asc_vec3_distance(head, player_feet(played)) >
            (is_machine ? MACHINE_METRES : SHOPPER_METRES)) {
            continue;
        }
        head.z += actor->body.height + HEADROOM_METRES;
        const bool has_name = (size_t)thoughts->mood < sizeof mood_names / sizeof *mood_names;
        const char *doing = has_name ? mood_names[thoughts->mood] : "?";
        char text[ASC_DEBUG_MAX_TEXT + 1];
        (void)snprintf(text, sizeof text, "%s %d hp %s", kinds[actor->kind].name,
                       (int)actor->health, doing);
        const asc_colour ink = is_hunting ? alarm : brass;
        asc_debug_add_label(debug, head, is_machine ? text : doing, is_machine ? ink : ash);
    }
    return hunters;
}

static void describe_night(asc_debug *debug, const run *played) {
    static const char *const phases[] = {[PRESENCE_AWAY] = "away",
                                         [PRESENCE_STIRRING] = "stirring",
                                         [PRESENCE_SURGING] = "surging",
                                         [PRESENCE_FADING] = "fading"};
    const presence *it = &played->night.presence;
    char text[ASC_DEBUG_MAX_TEXT + 1];
    (void)snprintf(text, sizeof text, "%s, sanity %.2f", stages[played->now.stage].name,
                   (double)played->night.sanity);
    asc_debug_add_note(debug, text);
    (void)snprintf(text, sizeof text, "presence %s %.2f", phases[it->phase], (double)it->substance);
    asc_debug_add_note(debug, text);
    if (it->phase != PRESENCE_AWAY) {
        asc_debug_add_label(debug, it->body.position, text, alarm);
    }
    (void)snprintf(text, sizeof text, "near %.2f aware %.2f", (double)it->nearness,
                   (double)it->awareness);
    asc_debug_add_note(debug, text);
    (void)snprintf(text, sizeof text, "threat %.2f, tick %d", (double)it->threat,
                   (int)played->state.tick);
    asc_debug_add_note(debug, text);
}

void probe_describe(asc_debug *debug, const run *played, float blend) {
    if (!asc_debug_is_shown(debug)) {
        return;
    }
    if (played->setup.mode == MODE_AFTER_HOURS) {
        describe_night(debug, played);
        return;
    }
    const int32_t hunters = label_family(debug, played, FAMILY_MACHINE, blend);
    label_family(debug, played, FAMILY_SHOPPER, blend);
    char text[ASC_DEBUG_MAX_TEXT + 1];
    (void)snprintf(text, sizeof text, "tick %d, %d hunting", (int)played->state.tick, (int)hunters);
    asc_debug_add_note(debug, text);
}

#include "sound/night/tape.h"

#include "rules/night/stages.h"

#include <math.h>

#define SPEED (94.0F / 126) // the tempo of the night's layers over the muzak's: a fourth down
#define WINDING_DOWN_SECONDS 3.5F
#define LEAST_REEL 0.05F

// A slow waver and a quick one, in Hz and as shares of the speed.
#define WOW_HZ 0.45F
#define WOW 0.016F
#define FLUTTER_HZ 5.3F
#define FLUTTER 0.004F

// Depth gives this much of the closeness, and the last metres the rest.
#define DEPTH_SHARE 0.65F
#define LAST_METRES 25.0F

// The building carries it farther than air would, so it plays from this near, in its direction.
#define STAND_IN_METRES 1.5F

// Each runs from the mall to the machine.
static const span loudness = {0.36F, 1.2F}, low_pass_hz = {750, 4200}, echo = {0.8F, 0.25F};

static bool is_running(const tape *machine, const run *played) {
    return (stages[played->now.stage].music & MUSIC_MUZAK) != 0 &&
           (machine->part == ASC_NONE || !played->now.is_done[machine->part]);
}

tape tape_start(const run *played) {
    const story *told = &played->story;
    tape machine = {.part = ASC_NONE};
    for (int32_t index = 0; index < told->part_count; index++) {
        if (told->parts[index].role == ROLE_ACTOR && told->parts[index].kind == KIND_TAPE) {
            machine.part = index;
        }
    }
    machine.reel = is_running(&machine, played) ? 1 : 0;
    return machine;
}

static float waver(const run *played, float hertz) {
    const float turns = (float)played->state.tick * hertz / ASC_TICKS_PER_SECOND;
    return sinf(asc_radians(360) * (turns - floorf(turns)));
}

void tape_tick(tape *machine, const hearing *heard, const run *played) {
    const float step = 1 / (WINDING_DOWN_SECONDS * ASC_TICKS_PER_SECOND);
    machine->reel = held_share(machine->reel + (is_running(machine, played) ? step : -step));
    asc_voice voice = voice_on(BUS_MUZAK);
    float nearness = 1;
    if (machine->part != ASC_NONE) {
        const asc_vec3 place = played->story.parts[machine->part].position;
        nearness = held_share(1 - asc_vec3_distance(place, heard->ears) / LAST_METRES);
        voice.is_placed = true;
        voice.position =
            asc_vec3_along(heard->ears, asc_vec3_towards(heard->ears, place), STAND_IN_METRES);
    }
    machine->closeness = played->night.depth * within((span){DEPTH_SHARE, 1}, nearness);
    voice.gain = within(loudness, machine->closeness) * sqrtf(machine->reel);
    voice.pitch = SPEED * fmaxf(machine->reel, LEAST_REEL) *
                  (1 + WOW * waver(played, WOW_HZ) + FLUTTER * waver(played, FLUTTER_HZ));
    asc_mixer_adjust_track(heard->mixer, BUS_MUZAK, &voice, NULL);
}

void tape_shape(const tape *machine, asc_bus *shape) {
    shape->low_pass = within(low_pass_hz, machine->closeness * machine->closeness);
    shape->reverb = within(echo, machine->closeness);
    shape->gain *= machine->reel > 0 ? 1 : 0;
}

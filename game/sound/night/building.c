#include "sound/night/building.h"

#include "sound/night/bank.h"

#define NEAREST_METRES 5.0F
#define FARTHEST_METRES 18.0F

static const struct far_noise {
    place_sound sound;
    span depths;   // between which it is heard
    float seconds; // from one to the next, on average
} far_noises[] = {
    {PLACE_TICKING, {0, 0.2F}, 22},  {PLACE_TROLLEY, {0, 0.1F}, 45}, {PLACE_SLAM, {0, 0.6F}, 35},
    {PLACE_DRIP, {0, 1}, 14},        {PLACE_DRIP, {0.15F, 1}, 3},    {PLACE_DRIP, {0.5F, 1}, 2},
    {PLACE_PIPE, {0.15F, 0.8F}, 16}, {PLACE_GROAN, {0.4F, 1}, 18},   {PLACE_MOAN, {0.7F, 1}, 20},
};

static void play_far_off(const hearing *heard, place_sound which, uint64_t *random) {
    const float yaw = asc_radians(asc_random_between(random, 0, 360));
    const float distance = asc_random_between(random, NEAREST_METRES, FARTHEST_METRES);
    asc_voice voice = voice_on(BUS_LOOPS);
    voice.is_placed = true;
    voice.position = asc_vec3_along(heard->ears, asc_aim(yaw, 0), distance);
    asc_mixer_play(heard->mixer, &place_sounds[which], &voice, NULL);
}

static void hold_at(const hearing *heard, held_sound *held, place_sound which, bus on, float gain) {
    asc_voice voice = voice_on(on);
    voice.gain = gain;
    hold_sound(heard, held, &place_sounds[which], &voice);
}

void building_tick(building *around, const hearing *heard, const night *dark, uint64_t *random) {
    hold_at(heard, &around->wind, PLACE_WIND, BUS_LOOPS, held_share(1 - 2 * dark->depth));
    hold_at(heard, &around->rumble, PLACE_RUMBLE, BUS_LOOPS, dark->depth);
    hold_at(heard, &around->lapping, PLACE_LAPPING, BUS_WATER, dark->is_sheltered ? 1 : 0);
    for (size_t index = 0; index < sizeof far_noises / sizeof *far_noises; index++) {
        const struct far_noise *row = &far_noises[index];
        if (dark->depth >= row->depths.from && dark->depth <= row->depths.to &&
            asc_random_between(random, 0, row->seconds * ASC_TICKS_PER_SECOND) < 1) {
            play_far_off(heard, row->sound, random);
        }
    }
}

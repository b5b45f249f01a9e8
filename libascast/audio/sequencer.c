// Each step's frame is worked out from its number, so that rounding never adds up.
#include "audio/sequencer.h"

static void play_note(const asc_track *track, const track_part *part, const track_note *note,
                      asc_voice voice, voice_pool *pool) {
    asc_sound sound = part->sound;
    if (sound.seconds == 0) {
        sound.seconds = (float)(note->length * track->step_frames / ASC_SOUND_RATE);
    }
    voice.pitch = note->pitch;
    voice.gain = note->gain;
    voice.pan = part->pan;
    asc_pool_play(pool, &sound, &voice);
}

static void play_step(sequencer *player, const asc_voice *voice, voice_pool *pool) {
    const asc_track *track = player->track;
    for (int32_t index = 0; index < track->part_count; index++) {
        const track_part *part = &track->parts[index];
        if (part->notes.count == 0 || (!track->loops && player->step >= part->length)) {
            continue;
        }
        const int64_t step = player->step % part->length;
        int32_t *next = &player->next_notes[index];
        *next = step == 0 ? 0 : *next;
        for (; *next < part->notes.count && part->notes.items[*next].step == step; ++*next) {
            if (pool != NULL) {
                play_note(track, part, &part->notes.items[*next], *voice, pool);
            }
        }
    }
}

void asc_sequence_block(sequencer *player, int32_t bus, voice_pool *pool) {
    if (player->track == NULL) {
        return;
    }
    for (;; player->step++) {
        const int64_t wait =
            llround((double)player->step * player->track->step_frames) - player->frame;
        if (wait >= BLOCK) {
            break;
        }
        const asc_voice voice = {.bus = bus, .delay = (float)wait / ASC_SOUND_RATE};
        play_step(player, &voice, pool);
    }
    player->frame += BLOCK;
}

// Each step's frame is worked out from its number, so that rounding never adds up.
#include "audio/sequencer.h"

#include <cglm/util.h>

static asc_voice voice_of(asc_voice whole, note_marks note) {
    whole.pitch *= note.pitch;
    whole.gain *= note.gain;
    whole.pan = glm_clamp(whole.pan + note.pan, -1, 1);
    return whole;
}

void asc_sequence_start(sequencer *player, const asc_track *track, int32_t bus, voice_pool *pool) {
    *player = (sequencer){.track = track};
    asc_voice_init(&player->heard, sizeof player->heard);
    player->heard.bus = bus;
    for (const pool_slot *slot = pool->slots; slot < pool->slots + pool->count; slot++) {
        if (slot->voice->settings.bus == bus) {
            slot->voice->note = (note_marks){0};
        }
    }
}

void asc_sequence_adjust(sequencer *player, const asc_voice *heard, voice_pool *pool) {
    const int32_t bus = player->heard.bus;
    player->heard = *heard;
    player->heard.bus = bus;
    for (const pool_slot *slot = pool->slots; slot < pool->slots + pool->count; slot++) {
        if (slot->voice->settings.bus == bus && slot->voice->note.pitch > 0) {
            slot->voice->settings = voice_of(player->heard, slot->voice->note);
        }
    }
}

static void play_note(const asc_track *track, const track_part *part, const track_note *note,
                      const asc_voice *whole, voice_pool *pool) {
    asc_sound sound = part->sound;
    if (sound.seconds == 0) {
        sound.seconds = (float)(note->length * track->step_frames / ASC_SOUND_RATE) / whole->pitch;
    }
    const note_marks marks = {note->pitch, note->gain, part->pan};
    const asc_voice voice = voice_of(*whole, marks);
    voice_state *started = asc_pool_find(pool, asc_pool_play(pool, &sound, &voice));
    if (started != NULL) {
        started->note = marks;
    }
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
                play_note(track, part, &part->notes.items[*next], voice, pool);
            }
        }
    }
}

void asc_sequence_block(sequencer *player, voice_pool *pool) {
    if (player->track == NULL) {
        return;
    }
    const double speed = (double)player->heard.pitch;
    for (;; player->step++) {
        const double due = round((double)player->step * player->track->step_frames);
        const double wait = floor(fmax(due - player->frame, 0) / speed);
        if (wait >= BLOCK) {
            break;
        }
        asc_voice voice = player->heard;
        voice.delay = (float)wait / ASC_SOUND_RATE;
        play_step(player, &voice, pool);
    }
    player->frame += BLOCK * speed;
}

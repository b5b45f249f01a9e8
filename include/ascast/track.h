/** @file
 * Tracks: music written as text, which a mixer's bus plays with each note on its exact frame.
 *
 *     tempo 120 steps=2 bar=8
 *     chord Am A3 C4 E4
 *     keys Am -  -  Am? .  .  Am -  |
 *     bass A2 .  .  E2  E2 .  .  A2 | F2! - - - G2 - - - |
 *
 * docs/sound.md describes the text.
 */
#ifndef ASCAST_TRACK_H
#define ASCAST_TRACK_H

#include <ascast/mixer.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Notes, and copies of the instruments that play them. */
typedef struct asc_track asc_track;

/** A sound that a track calls by name. Its layout is frozen. */
typedef struct asc_instrument {
    const char *name; /**< One word, in any ASCII letter case. */
    float pan;        /**< From -1, left, to 1. */
    asc_sound sound;  /**< A note transposes it so that its first layer has the note's pitch. */
} asc_instrument;

/** What a track is made from. */
typedef struct asc_track_options {
    uint32_t size;                     /**< sizeof this struct. */
    int32_t instrument_count;          /**< How many instruments; 1 to 64. */
    const asc_instrument *instruments; /**< Those that the text may name. */
    const char *name;                  /**< What errors call the text; default "track". */
    const asc_allocator *allocator;    /**< NULL for the C library's heap. */
} asc_track_options;

/** Fills in the defaults. */
ASC_API void asc_track_options_init(asc_track_options *options, size_t size);

/** Reads a track. Errors read `name:line:column: cause`. Free it with asc_track_destroy(). */
ASC_API asc_track *asc_track_parse(const char *text, const asc_track_options *options,
                                   asc_error *error);

/** Frees a track, which no mixer may still be playing. NULL is allowed. */
ASC_API void asc_track_destroy(asc_track *track);

/** How long the longest part of a track is; 0 for NULL. */
ASC_API float asc_track_seconds(const asc_track *track);

/** Plays a track from its start, in place of the bus's last; NULL for none. Notes under way end in
 * their own time. While the bus's gain is 0 the track goes on, but takes no voices.
 */
ASC_API asc_status asc_mixer_play_track(asc_mixer *mixer, int32_t bus, const asc_track *track,
                                        asc_error *error);

/** Has a bus's track heard as one voice, notes under way included, until the next track starts.
 *
 * The voice's `pitch` is the speed of a tape: it changes the tempo too. Its `pan` is added to each
 * instrument's, and its `bus` and `delay` are not used. Placed, each instrument carries as far as
 * its sound says. NULL is the default voice. Fails with ASC_ERROR_STATE if the bus has no track.
 */
ASC_API asc_status asc_mixer_adjust_track(asc_mixer *mixer, int32_t bus, const asc_voice *voice,
                                          asc_error *error);

#ifdef __cplusplus
}
#endif

#endif

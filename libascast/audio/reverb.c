// All-pass filters smear the input, which then circles through eight delays that a Hadamard matrix
// stirs together. Every delay is longer than a block, so a block's samples are independent.
#include "audio/reverb.h"

#define DIFFUSION 0.6F
#define DAMPING 0.3F // the share of the neighbouring sample: high notes die sooner
#define WET_GAIN 0.55F
#define TAIL_FACTOR 1.6F // rings until it is 96 dB down

// Primes, so that their echoes seldom coincide.
static const int32_t line_frames[REVERB_LINES] = {1433, 1693, 1949, 2269, 2633, 3019, 3467, 3989};
static const int32_t diffuser_frames[REVERB_DIFFUSERS] = {167, 271, 443, 619};

void asc_reverb_start(reverb_state *reverb, float seconds) {
    reverb->tail_seconds = seconds * TAIL_FACTOR;
    for (int32_t line = 0; line < REVERB_LINES; line++) {
        const float trips = seconds * ASC_SOUND_RATE / (float)line_frames[line];
        reverb->feedback[line] = expf(LOG_OF_60_DB / trips) / sqrtf(REVERB_LINES);
    }
}

static const float *read_line(const delay_line *line, int32_t cursor, int32_t frames) {
    return &line->samples[(cursor - frames + REVERB_LINE_FRAMES) % REVERB_LINE_FRAMES];
}

static void write_line(delay_line *line, int32_t cursor, const float *samples) {
    memcpy(&line->samples[cursor], samples, BLOCK * sizeof *samples);
    if (cursor == 0) {
        memcpy(&line->samples[REVERB_LINE_FRAMES], samples, BLOCK * sizeof *samples);
    }
}

static void diffuse(reverb_state *reverb, float *restrict samples) {
    for (int32_t stage = 0; stage < REVERB_DIFFUSERS; stage++) {
        const float *delayed =
            read_line(&reverb->diffusers[stage], reverb->cursor, diffuser_frames[stage]);
        float fed[BLOCK];
        for (int32_t index = 0; index < BLOCK; index++) {
            fed[index] = samples[index] + DENORMAL_GUARD + DIFFUSION * delayed[index];
            samples[index] = delayed[index] - DIFFUSION * fed[index];
        }
        write_line(&reverb->diffusers[stage], reverb->cursor, fed);
    }
}

static void butterfly(float *restrict a, float *restrict b) {
    for (int32_t index = 0; index < BLOCK; index++) {
        const float sum = a[index] + b[index];
        b[index] = a[index] - b[index];
        a[index] = sum;
    }
}

static void stir(float echoes[REVERB_LINES][BLOCK]) {
    for (int32_t gap = 1; gap < REVERB_LINES; gap *= 2) {
        for (int32_t line = 0; line < REVERB_LINES; line++) {
            if ((line & gap) == 0) {
                butterfly(echoes[line], echoes[line + gap]);
            }
        }
    }
}

void asc_reverb_mix(reverb_state *reverb, float mix[CHANNELS][BLOCK]) {
    if (block_peak(mix[SEND]) > INAUDIBLE) {
        reverb->left_seconds = reverb->tail_seconds;
    }
    if (reverb->left_seconds <= 0) {
        return;
    }
    reverb->left_seconds -= BLOCK_SECONDS;
    diffuse(reverb, mix[SEND]);

    float echoes[REVERB_LINES][BLOCK];
    for (int32_t line = 0; line < REVERB_LINES; line++) {
        const float *delayed = read_line(&reverb->lines[line], reverb->cursor, line_frames[line]);
        for (int32_t index = 0; index < BLOCK; index++) {
            echoes[line][index] = reverb->feedback[line] *
                                  ((1 - DAMPING) * delayed[index] + DAMPING * delayed[index + 1]);
        }
    }
    stir(echoes);
    // Two rows of the matrix are unrelated mixtures of the lines.
    block_add(mix[LEFT], echoes[1], WET_GAIN, WET_GAIN);
    block_add(mix[RIGHT], echoes[2], WET_GAIN, WET_GAIN);
    for (int32_t line = 0; line < REVERB_LINES; line++) {
        block_add(echoes[line], mix[SEND], 1, 1);
        write_line(&reverb->lines[line], reverb->cursor, echoes[line]);
    }
    reverb->cursor = (reverb->cursor + BLOCK) % REVERB_LINE_FRAMES;
}

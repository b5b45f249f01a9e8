// The writer fills in the sizes in its header only on closing, so the file is read to its end.
#define _POSIX_C_SOURCE 200809L

#include "audio/recording.h"

#include <check.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { PATH_BYTES = 64, HEADER_BYTES = 68, MOST_FRAMES = 120 * ASC_SOUND_RATE };

#define FIRST_SOUND 1e-4F

static char settings_path[PATH_BYTES], wave_path[PATH_BYTES];

static void configure(const char *driver) {
    snprintf(settings_path, sizeof settings_path, "openal-%ld.conf", (long)getpid());
    snprintf(wave_path, sizeof wave_path, "openal-%ld.wav", (long)getpid());
    FILE *file = fopen(settings_path, "w");
    ck_assert_ptr_nonnull(file);
    // Floats with no limiter would show any clipping.
    fprintf(file,
            "[general]\ndrivers=%s\nchannels=stereo\nsample-type=float32\nfrequency=%d\n"
            "output-limiter=false\n[wave]\nfile=%s\n[alsa]\ndevice=no-such-device\n",
            driver, ASC_SOUND_RATE, wave_path);
    ck_assert_int_eq(fclose(file), 0);
    setenv("ALSOFT_CONF", settings_path, 1);
    unsetenv("ALSOFT_DRIVERS");
}

void recording_start(void) {
    configure("wave");
}

void recording_unplug(void) {
    configure("alsa");
}

bool recording_exists(void) {
    return access(wave_path, F_OK) == 0;
}

void recording_remove(void) {
    remove(settings_path);
    remove(wave_path);
}

clip recording_read(void) {
    static float frames[MOST_FRAMES][SIDES];
    int32_t count = 0;
    FILE *file = fopen(wave_path, "rb");
    if (file != NULL) {
        ck_assert_int_eq(fseek(file, HEADER_BYTES, SEEK_SET), 0);
        count = (int32_t)fread(frames, sizeof frames[0], MOST_FRAMES, file);
        fclose(file);
    }
    int32_t first = 0;
    while (first < count &&
           fabsf(frames[first][LEFT]) + fabsf(frames[first][RIGHT]) < FIRST_SOUND) {
        first++;
    }
    return (clip){frames[first], count - first};
}

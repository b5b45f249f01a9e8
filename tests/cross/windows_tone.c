// Plays a second of a sine wave, from the left, at the pitch that its argument gives in hertz.
#include <ascast/platform.h>

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum { FRAME_MILLISECONDS = 16 };

int main(int count, char **arguments) {
    const float pitch = count == 2 ? strtof(arguments[1], NULL) : 0;
    const asc_sound tone = {.layers = {{.gain = 0.5F, .pitch = pitch, .sustain = 1}}, .seconds = 1};
    asc_error error = {0};
    asc_mixer *mixer = asc_mixer_create(NULL, &error);
    asc_speaker *speaker = asc_speaker_create(NULL, &error);
    const asc_id voice = asc_mixer_play_at(mixer, &tone, (asc_vec3){0, 2, 0});
    while (speaker != NULL && asc_mixer_is_playing(mixer, voice)) {
        asc_speaker_feed(speaker, mixer);
        Sleep(FRAME_MILLISECONDS);
    }
    printf("%d underruns, %.3f s queued\n", (int)asc_speaker_underruns(speaker),
           (double)asc_speaker_latency(speaker));
    fputs(error.message, stderr);
    asc_speaker_destroy(speaker);
    asc_mixer_destroy(mixer);
    return error.status == ASC_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}

// A user's program, in both C and C++, that needs the platform library's display and speaker.
#include <ascast/platform.h>

int main(void) {
    asc_display_options options;
    asc_display_options_init(&options, sizeof options);
    options.kind = ASC_DISPLAY_NONE;
    asc_display *display = asc_display_create(&options, NULL);
    const int status = display != NULL ? 0 : 1;
    asc_display_destroy(display);
    asc_speaker_destroy(NULL);
    return status;
}

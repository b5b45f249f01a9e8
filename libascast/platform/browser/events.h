// The page's keys, mouse, fingers and gamepads.
#ifndef ASC_PLATFORM_BROWSER_EVENTS_H
#define ASC_PLATFORM_BROWSER_EVENTS_H

#include "platform/display/display.h"

enum { ASC_BROWSER_LABEL_BYTES = 16 };

// Tells the page which of its keys is which of ours.
void asc_browser_name_keys(void);

// Reports all that has happened since the last call, and says what the next click should do.
void asc_browser_pass_events(asc_input *input, bool click_captures);

// What is printed on a key, which may be written to `label`.
const char *asc_browser_key_label(asc_key key, char label[ASC_BROWSER_LABEL_BYTES]);

#endif

// The game with no display and a home folder of its own, played by keys and by what it shows.
#ifndef TESTS_SCREENS_PLAYER_H
#define TESTS_SCREENS_PLAYER_H

#include "flow/game.h"

// In the order that the game adds them.
enum { HAND_LAYER = 1, HUD_FINE_LAYER, HUD_TEXT_LAYER };

extern game *played;

// Points the XDG folders at a scratch one, for this process and those that it starts.
void home_enter(void);

// Closes the game, if it is open, and removes the folder.
void home_leave(void);

// Closes the game, if it is open, and opens it again. NULL is no options: the title screen.
void launch(const options *given);

void wait_ticks(int32_t ticks);

// Presses a key for one tick, and lets one more pass.
void press(asc_key key);

// The index of the first cell from `start` at which some ASCII text begins, or ASC_NONE.
int32_t cell_with(asc_id layer, const char *text, int32_t start);

// How often, and whether, the HUD shows some ASCII text.
int32_t hud_count(const char *text);
bool hud_shows(const char *text);

// Whether the screens' top layer shows some ASCII text.
bool shows(const char *text);

// Where the first letter of some text is, which must be there, as shares of the screen.
asc_vec2 place_of(const char *text);

// Points at text, which must be there, and clicks.
void click_on(const char *text);

// Puts an actor just in front of the player.
void meet(actor_kind kind, float distance);

#endif

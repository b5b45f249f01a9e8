// Touch controls over the desk's input, worked by fingers. The screen starts as 800 by 400 pixels.
#ifndef TESTS_PHONE_H
#define TESTS_PHONE_H

#include "desk.h"

#include <ascast/touch.h>

extern asc_touch *touch;
extern asc_id fire, use, halt; // "halt" is on Esc

void phone_start(void);
void phone_end(void);

// Puts a finger down or slides it.
void put(int32_t finger, asc_vec2 place);
void lift(int32_t finger);

// Starts a tick of play.
void play_tick(void);

// A tick of the desk's menu. Returns the kind of event.
int32_t menu_tick(void);

#endif

// What the screens tell the sound: which kind is showing, and what was done in a menu.
#ifndef MALL_SOUND_SCENE_H
#define MALL_SOUND_SCENE_H

typedef enum sound_scene { SCENE_TITLE, SCENE_PLAY, SCENE_PAUSE } sound_scene;
typedef enum sound_cue { CUE_MOVE, CUE_CHANGE, CUE_ACCEPT, CUE_BACK } sound_cue;

#endif

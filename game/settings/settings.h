// What the player has chosen. A table gives each setting's name, range and default, for the
// settings screen and the settings file alike.
#ifndef MALL_SETTINGS_SETTINGS_H
#define MALL_SETTINGS_SETTINGS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum setting {
    SETTING_QUALITY,       // an index in `qualities`
    SETTING_FIELD_OF_VIEW, // degrees across a 16:9 picture
    SETTING_SENSITIVITY,   // per cent, as are the rest but for the switches
    SETTING_INVERT,        // a switch
    SETTING_AIM_HELP,      // an ASC_AIM_HELP value
    SETTING_BRIGHTNESS,
    SETTING_BACKGROUND, // of the quality's own
    SETTING_HEAD_BOB,
    SETTING_FLASH,
    SETTING_CRT,
    SETTING_MASTER_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_MINI_MAP,   // a switch
    SETTING_DIFFICULTY, // the one last chosen
    SETTING_COUNT,
} setting;

typedef struct setting_row {
    const char *name, *title;
    int32_t least, most, step, usual;
    const char *unit;
    const char *(*label)(int32_t value); // NULL, or the name of each value
} setting_row;

extern const setting_row setting_rows[SETTING_COUNT];

typedef struct settings {
    int32_t values[SETTING_COUNT];
} settings;

settings usual_settings(void);

// A per-cent setting as a factor: 1 for 100.
float setting_share(const settings *chosen, setting which);

#endif

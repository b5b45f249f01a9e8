#include "rules/night/stages.h"

// clang-format off
const stage_row stages[] = {
    {"briefing", UNTIL_SAID, .music = MUSIC_MUZAK, .lines = {
        "Night desk to the lobby. Good, the radio works.",
        "The mall's power has been off since Tuesday. So listen. Hear that?",
        "The music is still playing. It comes off one tape, right at the bottom.",
        "Go down, take the tape out, and bring it back to these doors."}},
    {"torch", UNTIL_LIT, .music = MUSIC_MUZAK, .lines = {
        "Try your torch. There is one battery, and it is already in there."}},
    {"fountain", UNTIL_SIGNAL, "fountain", MUSIC_MUZAK, .lines = {
        "Make for the fountain first, and step right in. Humour me."}},
    {"first-surge", UNTIL_EVADED, NULL, MUSIC_MUZAK | MUSIC_DRONE, 14, .lines = {
        "Better? The dark gets into your head here. The water gets it out.",
        "Now you need the basement key. Last seen upstairs, in the cinema.",
        "One more thing. Something in there likes torches."}},
    {"key", UNTIL_SIGNAL, "key", MUSIC_MUZAK | MUSIC_DRONE, 70, 0, 0.8F, {
        "That is all there is to it. Dark, still, silent. Now get that key."}},
    {"service-door", UNTIL_SIGNAL, "basement", MUSIC_MUZAK | MUSIC_DRONE, 60, 0, 0.7F, {
        "It opens the staff door by the restrooms. The stairs are behind it."}},
    {"basement", UNTIL_SIGNAL, "deep", MUSIC_MUZAK | MUSIC_DRONE | MUSIC_BELLS, 50, 0.15F, 0.6F, {
        "I am losing you a little. Follow the music.",
        "Don't mind the small ones. And don't read the walls."}},
    {"deep", UNTIL_SIGNAL, "bottom", MUSIC_MUZAK | MUSIC_DRONE | MUSIC_PULSE, 45, 0.3F, 0.5F, {
        "That's odd. My plans stop a floor above you.",
        "The last one said it was warm down there. Is it warm?"}},
    {"bottom", UNTIL_SIGNAL, "tape", MUSIC_MUZAK | MUSIC_CHOIR, 0, 0.4F, 0.45F, {
        "There. Thirty years, and nobody ever turned it over.",
        "Take it out. Go on. It has been so loud."}},
    {"silence", UNTIL_SAID, .writing = 0.6F, .least_charge = 0.4F, .lines = {
        "Oh. Oh, that is lovely.",
        "It was only ever a lullaby, you know. You should start back now."}},
    {"climb", UNTIL_SIGNAL, "surfaced", MUSIC_DRONE | MUSIC_PULSE | MUSIC_CHOIR, 28, 0.8F, 0, {
        "Night desk to the lobby. Are you there? We have been off the air for ten minutes.",
        "Whoever you were talking to, it was not me. Get out."}},
    {"way-out", UNTIL_THE_END, NULL, MUSIC_DRONE | MUSIC_PULSE | MUSIC_BELLS | MUSIC_CHOIR, 24, 1,
     0.2F, {
        "The front doors are open. Don't stop for anything but hiding.",
        "Stay. Stay. We are open all night."}},
};
// clang-format on

const int32_t stage_count = sizeof stages / sizeof *stages;

const char *const outbursts[OUTBURST_COUNT] = {
    [OUTBURST_STIRRING] = "It has seen the light. Torch off! Stand still, and stay that way.",
    [OUTBURST_STIRRING_AGAIN] = "It's back. Hide.",
    [OUTBURST_FADED] = "Gone. Breathe.",
    [OUTBURST_SLIPPING] = "You are not making sense. Get some light on, or get to water.",
    [OUTBURST_HALF_CHARGE] = "That is half your battery.",
    [OUTBURST_LOW_CHARGE] = "Your torch is going. Hurry.",
};

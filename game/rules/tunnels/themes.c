#include "rules/tunnels/themes.h"

static const theme themes[THEME_COUNT] = {
    {"LOADING DOCKS", "docks", 380, 500, .wide_percent = 50, .dark_percent = 14,
     .ducts = {{"tray", 285, 22}},
     .designs = {{"LOADING BAY", SHAPE_FLAT, 700, "lorry", "pallets"},
                 {"MEZZANINE", SHAPE_GALLERY, 620, "under-stairs", "racks"},
                 {"STOCKROOM", SHAPE_FLAT, 560, "racks", "racks"},
                 {"SORTING PIT", SHAPE_PIT, 500, "sorter", "pallets"},
                 {"CONTAINER YARD", SHAPE_FLAT, 700, "containers", "pallets"}},
     .greetings = {"Staff only beyond this point. You are not staff.",
                   "You have been returned to sender.",
                   "We tried to deliver your rocket, but you were out."}},
    {"BOILER ROOMS", "boilers", 340, 440, .wide_percent = 25, .dark_percent = 22,
     .ducts = {{"copper-pipe", 270, 36}, {"green-pipe", 232, 22}},
     .designs = {{"BOILER HOUSE", SHAPE_FLAT, 700, "boiler", "tanks"},
                 {"FURNACE PIT", SHAPE_PIT, 500, "furnace", "tanks"},
                 {"PUMP ROOM", SHAPE_FLAT, 480, "pumps", "tanks"},
                 {"GANTRY", SHAPE_GALLERY, 620, "under-stairs", "boiler"},
                 {"TANK FARM", SHAPE_FLAT, 620, "tanks", "pumps"}},
     .greetings = {"The mall offers you a very warm welcome.",
                   "Please do not add to the pressure that we are under.",
                   "The thermostat has been set to 'intruder'."}},
    {"FLOODED CAR PARK", "car-park", 340, 400, .wide_percent = 70, .wet_percent = 35,
     .dark_percent = 18, .ducts = {{"sprinkler", 290, 14}},
     .designs = {{"COACH PARK", SHAPE_FLOODED, 700, "coach", "parked-cars"},
                 {"LONG STAY", SHAPE_FLOODED, 400, "parked-cars", "parked-cars"},
                 {"THE SUMP", SHAPE_PIT, 500, "wreck", "parked-cars"},
                 {"PAY STATION", SHAPE_FLOODED, 440, "booth", "parked-cars"},
                 {"FOOTBRIDGE", SHAPE_GALLERY, 620, "under-stairs", "parked-cars"}},
     .greetings = {"Every stay now includes a free car wash.",
                   "Your ticket has expired. You are next.",
                   "Vehicles and customers are left at their owners' risk."}},
};

const theme *theme_at(int32_t depth) {
    return &themes[depth % THEME_COUNT];
}

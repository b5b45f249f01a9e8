// The level's floor plan, in the colours and with the markers that both maps share.
#ifndef MALL_HUD_CHART_H
#define MALL_HUD_CHART_H

#include "hud/canvas.h"
#include "rules/run.h"

#include <ascast/plan.h>

#define OBJECTIVE_SIGN "◆"
#define NODE_SIGN "N"
#define SAFE_SIGN "+"
#define KEYCARD_SIGN "K"
#define PORTAL_SIGN "@"

static const asc_colour shutter_colour = {176, 132, 232, 255};
static const asc_colour portal_colour = {168, 56, 255, 255};
static const asc_colour stairs_colour = {184, 190, 208, 255};

typedef struct chart {
    asc_plan *plan;    // NULL until chart_follow()
    uint64_t plan_key; // of what it leaves out
    uint32_t flags;    // for its views: ASC_PLAN_SEEN_ONLY in a maze
    asc_colour *zone_colours, *door_colours;
    asc_plan_style style;
    // The zone that takes up much of a storey, if any. Its other zones are stores.
    asc_id concourses[ASC_PLAN_MAX_STOREYS];
    int32_t store_count;                // that have been given colours
    bool is_dark;                       // its colours have been dulled for After Hours
    bool is_walled_in[STORY_MAX_PARTS]; // a secret room, and not a ledge or a loft
} chart;

// Call it before the run begins, while the doors are as the level has them.
bool chart_start(chart *maps, const run *played, asc_error *error);
void chart_end(chart *maps);

// Brings the plan up to date: it leaves out the secret rooms that are yet to be found.
bool chart_follow(chart *maps, const run *played, asc_error *error);

// In a maze, follows each tick to note what the player sees.
void chart_look(chart *maps, const run *played);

// Whether a place may be shown: in a maze, only once it has been seen.
bool chart_knows(const chart *maps, asc_vec3 place);

bool chart_is_store(const chart *maps, int32_t storey, asc_id zone);

// The same view, on the fine layer.
asc_plan_view chart_fine_view(const canvas *sheet, const asc_plan_view *view);

// The cell of a view that holds a point, or the nearest on its edge.
asc_rect chart_place(const asc_plan_view *view, asc_vec3 point);

// Marks the nodes, or in a maze the keycards and the portal, then the objective and the player, if
// they are on the view's storey. With `holds_objective`, that is shown wherever it is, on the edge
// if need be.
void chart_mark(const chart *maps, const run *played, const canvas *sheet,
                const asc_plan_view *view, float yaw, bool holds_objective);

#endif

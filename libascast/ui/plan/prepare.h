// The steps that prepare a plan, in their order. Each returns false only when memory runs out.
#ifndef ASC_UI_PLAN_PREPARE_H
#define ASC_UI_PLAN_PREPARE_H

#include "ui/plan/leaf.h"

// Gives the plan a leaf at the height of each of the map's main floors.
bool asc_plan_find_heights(asc_plan *plan, asc_error *error);

// Fills a leaf's spots and extents, less what the options hide.
bool asc_plan_survey(const asc_plan *plan, leaf *storey, const asc_plan_options *given,
                     asc_error *error);

// Adds the lines of solid tiles, block by block.
bool asc_plan_trace_walls(const asc_plan *plan, leaf *storey, asc_error *error);

// Adds the lines of panels, doors and flights, and marks the furniture.
bool asc_plan_add_fixtures(const asc_plan *plan, leaf *storey, asc_error *error);

// The span of a region that a leaf shows, or NULL where it shows solid.
const span *asc_plan_span(const asc_plan *plan, const leaf *storey, const region *area);

#endif

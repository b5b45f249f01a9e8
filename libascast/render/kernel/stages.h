// The stages that draw a strip, in their order:
//
//   sectors.c                finds the pieces of the map that are seen, and their edges
//   pieces.c                 notes what each of their cells sees, by noting.h and wardrobe.c
//   props.c, panels.c        find the bands and edges of what stands in the sectors
//   bands.c                  notes those bands in the same way
//   lighting.c               finds the light that falls on each cell
//   shade.c                  colours the whole strip, a row at a time, each cell once
//   grain.c                  puts specks on what is too dark for a glyph
//   edges.c                  draws lines on the finished surfaces
//   writing.c                writes tapes over both
//   members.c                draws signs and, by shadows.c, the shadows of sprites
//   mute.c                   mutes all that
//   members.c                draws sprites and particles, by sprites.c, halo.c and puffs.c
//   reflect.c                mirrors all that in glossy floors
//   glass.c                  tints what is behind each pane, far to near
//   output.c                 turns the canvas into cells
//
// A shadow map takes sectors.c, props.c and panels.c, with depths.c in place of all the rest.
#ifndef ASC_RENDER_STAGES_H
#define ASC_RENDER_STAGES_H

#include "render/kernel/strip.h"

// Bits for which figures to draw.
enum {
    FIGURES_LYING = 1,    // shadows and signs, which come first
    FIGURES_STANDING = 2, // sprites and motes
};

#define asc_walk_sectors KERNEL(walk_sectors)
#define asc_note_pieces KERNEL(note_pieces)
#define asc_note_props KERNEL(note_props)
#define asc_note_panels KERNEL(note_panels)
#define asc_write_cells KERNEL(write_cells)
#define asc_note_wall KERNEL(note_wall)
#define asc_note_fixture KERNEL(note_fixture)
#define asc_note_sky KERNEL(note_sky)
#define asc_gather_light KERNEL(gather_light)
#define asc_shade KERNEL(shade)
#define asc_draw_glass KERNEL(draw_glass)
#define asc_mute KERNEL(mute)
#define asc_tint KERNEL(tint)
#define asc_cap_edge KERNEL(cap_edge)
#define asc_reflect KERNEL(reflect)
#define asc_draw_edges KERNEL(draw_edges)
#define asc_draw_grain KERNEL(draw_grain)
#define asc_draw_writing KERNEL(draw_writing)
#define asc_note_piece_depths KERNEL(note_piece_depths)
#define asc_draw_figures KERNEL(draw_figures)
#define asc_draw_shadow KERNEL(draw_shadow)
#define asc_draw_sprite KERNEL(draw_sprite)
#define asc_draw_halo KERNEL(draw_halo)
#define asc_draw_puff KERNEL(draw_puff)
#define asc_draw_veils KERNEL(draw_veils)
#define asc_note_depths KERNEL(note_depths)

// Collects the pieces of the map and their edges, for several strips side by side.
void asc_walk_sectors(strip *strips, int32_t count);

// Notes the pieces, which never overlap, and so need no test of depth.
void asc_note_pieces(strip *at);

// These note what stands in the furnished sectors, and collect its edges and glass.
void asc_note_props(strip *at);
void asc_note_panels(strip *at);

void asc_note_wall(strip *at, const band *part);
void asc_note_fixture(strip *at, const band *part);
void asc_note_sky(strip *at, const row_range *rows, const material *sky);

// For a shadow map: these note only depths, of all the pieces and of a fixture's face.
void asc_note_piece_depths(strip *at);
void asc_note_depths(strip *at, const band *part);

void asc_gather_light(strip *at);
void asc_shade(strip *at);
void asc_draw_grain(const strip *at);
void asc_draw_writing(const strip *at);
void asc_mute(const strip *at);
void asc_reflect(strip *at);
void asc_draw_glass(strip *at, const band *part);
void asc_tint(const strip *at);

void asc_draw_figures(strip *at, uint32_t which);
void asc_draw_shadow(const strip *at, const shadow *cast);
void asc_draw_sprite(strip *at, billboard *board);
void asc_draw_puff(const strip *at, const mote *shown);

// Lays the halo of a prepared billboard on the cells of `box` that lie behind it.
void asc_draw_halo(const strip *at, const billboard *board, cell_box box);

// Lays the veils that wait, and clears them.
void asc_draw_veils(strip *at);

// Gives an edge a cap, lit as the middle of `light` is.
void asc_cap_edge(const strip *at, edge *line, asc_colour cap, const lightmap *light);
void asc_draw_edges(strip *at);

// `cells` is the whole grid.
void asc_write_cells(const strip *at, asc_cell *cells);

// Keeps an edge for asc_draw_edges(). Past the limit, it is written and dropped.
ALWAYS_INLINE void add_edge(strip *at, floats row, floats slope, floats depth, asc_colour cap,
                            const lightmap *light) {
    edge *line = &at->edges[at->edge_count];
    at->edge_count += at->edge_count < MAX_EDGES;
    line->row = row;
    line->slope = slope;
    line->depth = depth;
    line->cap = 0;
    if (cap.a > 0) {
        asc_cap_edge(at, line, cap, light);
    }
}

#endif

#include "generate/generators/cyclic/lattice.h"

#include "base/allowance.h"
#include "base/json/fields.h"

static int on_axis(UcCell cell, int axis) {
  return axis ? cell.y : cell.x;
}

static int pitch_of(const UcCyclicSettings *settings) {
  return settings->room_size.max + settings->corridor_length;
}

UcRange uc_block_room_sizes(const UcLattice *lattice, const UcHold *hold, int axis, int node) {
  UcRange allowed = lattice->settings->room_size, sizes = {UC_NO_MAX, 0};
  if (!uc_is_anchored(hold)) return allowed;
  for (int size = allowed.min; size <= allowed.max; size++) {
    int first = uc_centred_in_block(lattice, axis, node, size), cover = on_axis(hold->cover, axis) - first;
    if ((!hold->has_origin || first == on_axis(hold->origin, axis)) &&
        (!hold->has_cover || (cover >= 0 && cover < size)) &&
        (!hold->shape.count || size == on_axis(uc_box_size(hold->shape.items[0]), axis))) {
      sizes = (UcRange){uc_min(sizes.min, size), size};
    }
  }
  return sizes;
}

static bool is_node_in_frame(const UcLattice *lattice, UcBox frame, int axis, int node) {
  int block = lattice->settings->room_size.max;
  int first = uc_centred_in_block(lattice, axis, node, block) - on_axis(uc_box_origin(frame), axis);
  return !frame.w || (first >= 0 && first + block <= on_axis(uc_box_size(frame), axis));
}

/** Sets the pinned nodes along an axis for the lattice as it lies. False if one can't keep its pin. */
static bool find_pinned_nodes(UcLattice *lattice, UcBox frame, int axis) {
  const UcCyclicSettings *settings = lattice->settings;
  for (int end = 0; end < 2; end++) {
    if (!uc_is_pinned_end(lattice, end)) continue;
    int offset = on_axis(uc_anchor_of(lattice->holds[end]), axis) - on_axis(lattice->origin, axis);
    int node = lattice->pinned_nodes[end][axis] = offset / pitch_of(settings);
    if (offset < 0 || node >= (axis ? settings->height : settings->width) ||
        !is_node_in_frame(lattice, frame, axis, node))
      return false;
    UcRange sizes = uc_block_room_sizes(lattice, lattice->holds[end], axis, node);
    if (sizes.min > sizes.max) return false;
  }
  return true;
}

/** Slides the lattice along an axis to where it keeps the pins; if `thrifty`, with the most nodes in the frame. */
static bool slide_lattice(UcContext *context, UcLattice *lattice, UcBox frame, int axis, bool thrifty,
                          UcRandom *random) {
  const UcCyclicSettings *settings = lattice->settings;
  int *origin = axis ? &lattice->origin.y : &lattice->origin.x, nodes = axis ? settings->height : settings->width;
  int length = nodes * pitch_of(settings) - settings->corridor_length, end = !uc_is_pinned_end(lattice, 0);
  if (!uc_is_pinned_end(lattice, end)) {
    *origin =
        on_axis(uc_box_origin(frame), axis) + uc_random_below(random, on_axis(uc_box_size(frame), axis) - length + 1);
    return true;
  }
  int anchor = on_axis(uc_anchor_of(lattice->holds[end]), axis), best = 0, most = 0, ties = 0;
  uc_charge(context, 10 * (int64_t)length * (nodes + settings->room_size.max));
  for (*origin = anchor - length + 1; *origin <= anchor; ++*origin) {
    if (!find_pinned_nodes(lattice, frame, axis)) continue;
    int inside = !thrifty;
    for (int node = 0; thrifty && node < nodes; node++) inside += is_node_in_frame(lattice, frame, axis, node);
    ties = inside > most ? 0 : ties;
    most = uc_max(most, inside);
    if (inside == most && !uc_random_below(random, ++ties)) best = *origin;
  }
  *origin = best;
  return most && find_pinned_nodes(lattice, frame, axis);
}

static UcBox box_in_block(const UcLattice *lattice, int x, int y, int side) {
  return (UcBox){uc_centred_in_block(lattice, 0, x, side),
                 uc_centred_in_block(lattice, 1, y, side),
                 lattice->origin.z,
                 side,
                 side,
                 1};
}

/** A node is usable if its block is free, and so are the corridors from the usable nodes before it. */
static void mark_usable_nodes(UcContext *context, UcLattice *lattice, const UcOffLimits *limits) {
  const UcCyclicSettings *settings = lattice->settings;
  int width = settings->width, corridor = settings->corridor_width;
  bool *usable = UC_NEW(&context->scratch, bool, width * settings->height);
  uc_charge(context, 100 * (int64_t)width * settings->height);
  lattice->usable = usable;
  lattice->usable_count = 0;
  for (int i = 0; i < width * settings->height; i++) {
    int x = i % width, y = i / width;
    UcBox middle = box_in_block(lattice, x, y, corridor);
    usable[i] = !uc_is_off_limits(limits, box_in_block(lattice, x, y, settings->room_size.max)) &&
                !(x && usable[i - 1] &&
                  uc_is_off_limits(limits, uc_box_union(middle, box_in_block(lattice, x - 1, y, corridor)))) &&
                !(y && usable[i - width] &&
                  uc_is_off_limits(limits, uc_box_union(middle, box_in_block(lattice, x, y - 1, corridor))));
    lattice->usable_count += usable[i];
  }
  for (int end = 0; end < 2; end++) {
    if (uc_is_pinned_end(lattice, end) &&
        !usable[lattice->pinned_nodes[end][1] * width + lattice->pinned_nodes[end][0]])
      lattice->usable_count = 0;
  }
}

/** Tries lattices of the candidate's blocks, and keeps in `best` the one with the most usable nodes. */
static void try_lattices(UcContext *context, UcLattice candidate, const UcOffLimits *limits, UcRandom *random,
                         UcLattice *best) {
  enum { NODES_TO_TRY = 8192, MOST_DRAWS = 64 };
  UcBox frame = limits->frame;
  bool masked = limits->layout->masked.count;
  int end = !uc_is_pinned_end(&candidate, 0), nodes = candidate.settings->width * candidate.settings->height;
  for (int draw = 0; draw < (masked ? uc_clamp(NODES_TO_TRY / nodes, 2, MOST_DRAWS) : 1); draw++) {
    candidate.origin.z = uc_is_pinned_end(&candidate, end) ? uc_anchor_of(candidate.holds[end]).z
                         : draw % 2                        ? frame.z + uc_random_below(random, frame.levels)
                                                           : uc_clamp(0, frame.z, frame.z + frame.levels - 1);
    for (int axis = 0; axis < 2; axis++) {
      if (!slide_lattice(context, &candidate, frame, axis, draw % 2 == 0, random)) return;
    }
    mark_usable_nodes(context, &candidate, limits);
    if (candidate.usable_count > best->usable_count) *best = candidate;
  }
}

static void check_block_pins(UcJob *job, const UcLattice *lattice, const UcOffLimits *limits) {
  for (int end = 0; end < 2; end++) {
    const UcHold *hold = lattice->holds[end];
    if (hold &&
        (hold->template_index >= 0 || hold->shape.count > 1 || (hold->shape.count && hold->shape.items->levels > 1))) {
      uc_fail(job->context, UC_INVALID, NULL,
              "The pin on \"%s\" has a template or a shape, but this config's rooms are blocks: one box each, on one "
              "level.",
              hold->name);
    }
    if (hold && !(hold->turns & 1)) {
      uc_fail(job->context, UC_INVALID, NULL,
              "The pin on \"%s\" turns or mirrors its room, but this config's rooms are blocks, which never turn.",
              hold->name);
    }
    if (uc_is_anchored(hold) && uc_is_off_limits(limits, uc_box_at(uc_anchor_of(hold), (UcCell){1, 1, 1}))) {
      uc_fail(job->context, UC_IMPOSSIBLE, NULL,
              "The pin on \"%s\" can't be kept: it lies outside the frame or its mask. Change the pin.", hold->name);
    }
  }
  if (uc_is_pinned_end(lattice, 0) && uc_is_pinned_end(lattice, 1) && !job->recipe->layout.levels.source &&
      uc_anchor_of(lattice->holds[0]).z != uc_anchor_of(lattice->holds[1]).z) {
    uc_fail(job->context, UC_IMPOSSIBLE, NULL,
            "The pins on \"start\" and \"terminal\" lie on two levels, but blocks all lie on one.");
  }
}

UcLattice uc_draw_lattice(UcJob *job, const UcQuota *quota, UcEndHolds holds, int attempt) {
  UcContext *context = job->context;
  const UcLayoutRules *layout = &job->recipe->layout;
  UcLattice candidate = {uc_cyclic_settings(job->recipe), .holds = {holds.start, holds.goal}}, best = candidate;
  if (candidate.settings->templates || (!layout->frame.w && !holds.start && !holds.goal)) return candidate;
  UcOffLimits limits = uc_off_limits_create(&context->scratch, job->recipe);
  check_block_pins(job, &candidate, &limits);
  if (!layout->frame.w && !uc_is_pinned_end(&candidate, 0) && !uc_is_pinned_end(&candidate, 1)) return candidate;
  UcRandom random = uc_stream(uc_plan_seed(job), "lattice", attempt);
  // Later attempts ask for more nodes to spare, and so get smaller blocks.
  int wanted = quota->target_rooms + quota->target_rooms * (2 + attempt / 2) / 8;
  // A pin near the edge of the space needs usable nodes around it, however many lie elsewhere.
  if (holds.start || holds.goal) wanted *= 1 + attempt / 8;
  for (int block = candidate.settings->room_size.max; block >= candidate.settings->room_size.min; block--) {
    UcCyclicSettings *fitted = UC_COPY(&context->scratch, candidate.settings, 1);
    fitted->room_size.max = block;
    uc_cut_grid(fitted, layout->bounds);
    candidate.settings = fitted;
    try_lattices(context, candidate, &limits, &random, &best);
    if (best.usable_count >= uc_min(wanted, fitted->uncut[0] * fitted->uncut[1])) break;
  }
  if (!best.usable_count && !layout->masked.count) {
    uc_fail(
        context, UC_IMPOSSIBLE, candidate.settings->source,
        "No grid of blocks keeps the pins: they are too far apart for \"grid\", or their rooms can't be centred on its "
        "nodes with a size that \"roomSize\" allows. Change a pin, or those settings.");
  }
  return best.usable_count ? best : (UcLattice){candidate.settings, .usable_count = -1};
}

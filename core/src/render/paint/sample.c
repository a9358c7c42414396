#include "render/paint/brushes.h"

typedef struct SampleMatch {
  bool known;
  const UcInts *cells; // or NULL
  int turn;
} SampleMatch;

struct UcSampleBrush {
  const UcRoomArt *sample;
  UcInts cells[UC_PATTERNS]; // the sample's, by their essential patterns
  SampleMatch matches[UC_PATTERNS];
};

/** A corner shows only if both sides next to it are like the centre. Otherwise it counts as unlike it too. */
static int essential_pattern(int pattern) {
  int flip = pattern & UC_PATTERN_CENTRE ? UC_PATTERN_CENTRE - 1 : 0, unlike = pattern ^ flip;
  for (int corner = 1; corner < UC_AROUND; corner += 2) {
    if (unlike & (1 << (corner - 1) | 1 << (corner + 1) % UC_AROUND)) unlike |= 1 << corner;
  }
  return unlike ^ flip;
}

static int sample_pattern(const UcFloor *floor, UcCell cell) {
  int pattern = 0;
  for (int i = 0; i <= UC_AROUND; i++) {
    UcCell at = uc_cell_add(cell, uc_pattern_steps[i]);
    at = (UcCell){uc_clamp(at.x, 0, floor->size.x - 1), uc_clamp(at.y, 0, floor->size.y - 1), 0};
    pattern |= (uc_footing(floor, at) >= UC_IN_POCKET) << i;
  }
  return essential_pattern(pattern);
}

static bool same_stack(const UcArtPiece *piece, int a, int b) {
  for (int i = 0; i < piece->layers.count; i++) {
    if (piece->layers.items[i].tiles[a] != piece->layers.items[i].tiles[b]) return false;
  }
  return true;
}

/** Among the first few, which bounds the work. */
static int commonest_stack(const UcArtPiece *piece, const UcInts *cells) {
  enum { MOST_COMPARED = 64 };
  int best = 0, most = 0, count = uc_min(cells->count, MOST_COMPARED);
  for (int i = 0; i < count; i++) {
    int same = 0;
    for (int j = i; j < count; j++) same += same_stack(piece, cells->items[i], cells->items[j]);
    if (same > most) best = i;
    most = uc_max(most, same);
  }
  return cells->items[best];
}

UcSampleBrush *uc_sample_brush(UcArena *arena, const UcRoomArt *sample, bool plain) {
  UcSampleBrush *brush = UC_NEW(arena, UcSampleBrush, 1);
  const UcFloor *floor = sample->floor;
  brush->sample = sample;
  for (int i = 0; i < floor->size.x * floor->size.y; i++) {
    if (floor->cells[i] == UC_OFF_ROOM) continue;
    UcInts *cells = &brush->cells[sample_pattern(floor, (UcCell){i % floor->size.x, i / floor->size.x, 0})];
    UC_PUSH(arena, *cells, i);
  }
  for (UcInts *cells = brush->cells; plain && cells < brush->cells + UC_PATTERNS; cells++) {
    if (!cells->count) continue;
    cells->items[0] = commonest_stack(&sample->tiles, cells);
    cells->count = 1;
  }
  return brush;
}

static SampleMatch match_sample(const UcSampleBrush *brush, int wanted) {
  enum { SIDE_COST = 5, CORNER_COST = 1 };
  SampleMatch best = {.known = true};
  int least = INT32_MAX, first = wanted & UC_PATTERN_CENTRE;
  for (int turn = 0; turn < UC_TURNS; turn++) {
    if ((turn % UC_MIRRORED && !brush->sample->rotate) || (turn >= UC_MIRRORED && !brush->sample->mirror)) continue;
    for (int pattern = first; pattern < first + UC_PATTERN_CENTRE; pattern++) {
      if (!brush->cells[pattern].count) continue;
      int cost = 0;
      for (int i = 0; i < UC_AROUND; i++) {
        cost += ((pattern >> i ^ wanted >> uc_turn_place(i, turn)) & 1) * (i % 2 ? CORNER_COST : SIDE_COST);
      }
      if (cost < least) best = (SampleMatch){true, &brush->cells[pattern], turn};
      least = uc_min(least, cost);
    }
  }
  return best;
}

void uc_brush_sample(UcSampleBrush *brush, UcStampedLevel *stamp, UcCell cell, int pattern, UcRandom *random) {
  SampleMatch *match = &brush->matches[pattern];
  if (!match->known) *match = match_sample(brush, essential_pattern(pattern));
  if (!match->cells) return;
  int index = match->cells->items[uc_random_below(random, match->cells->count)];
  uc_stamp_stack(stamp, cell, &brush->sample->tiles, index, match->turn);
}

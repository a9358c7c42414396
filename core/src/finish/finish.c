#include "finish/finish.h"

#include "base/limits.h"
#include "finish/domain/domain.h"
#include "finish/rooms.h"
#include "finish/words/words.h"
#include "model/form.h"
#include "prove/prove.h"
#include <string.h>

static int64_t data_size(const char *data) {
  return data ? (int64_t)strlen(data) : 0;
}

/** A small config can ask for a huge dungeon, since every room repeats its template's boxes and data. */
static void check_data_size(UcJob *job, const UcSkeleton *skeleton) {
  const UcRecipe *recipe = job->recipe;
  int *uses = UC_NEW(&job->context->scratch, int, recipe->template_names.list.count + 1);
  int64_t boxes = 0, bytes = 0;
  for (int i = 0; i < skeleton->rooms.count; i++) {
    const UcPlacedRoom *room = &skeleton->rooms.items[i];
    uses[room->template_index + 1]++;
    boxes += room->made ? room->made->boxes.count - recipe->templates[room->template_index].boxes.count : 0;
  }
  for (int i = 0; i < recipe->template_names.list.count; i++) {
    const UcTemplate *source = &recipe->templates[i];
    const UcMarkers *markers = source->making ? &source->making->markers : &source->markers;
    boxes += (int64_t)uses[i + 1] * source->boxes.count;
    for (int marker = 0; uses[i + 1] && marker < markers->count; marker++) {
      const UcMarker *own = &markers->items[marker];
      bytes += (data_size(own->name) + data_size(own->data)) * uses[i + 1];
    }
    for (int door = -1; uses[i + 1] && door < source->doors.count; door++) {
      int copies = door < 0 || source->fixed_doors ? 1 : 4;
      bytes += data_size(door < 0 ? source->data : source->doors.items[door].data) * uses[i + 1] * copies;
    }
  }
  if (boxes > UC_MAX_DUNGEON_PARTS || bytes > UC_MAX_COPIED_DATA) {
    uc_fail(job->context, UC_LIMIT, NULL,
            "This dungeon is past the limit of %d boxes, or of %d MB of copied \"data\" and markers' names.",
            UC_MAX_DUNGEON_PARTS, UC_MAX_COPIED_DATA >> 20);
  }
}

static void mark_critical_rooms(const UcSkeleton *skeleton, UcDungeon *dungeon) {
  for (int i = 0; i < dungeon->main_path.count; i++) {
    dungeon->rooms.items[dungeon->main_path.items[i]].critical = true;
  }
  for (int i = 0; i < skeleton->rooms.count; i++) {
    dungeon->rooms.items[i].critical = uc_is_critical(uc_room_node(skeleton, i), dungeon->rooms.items[i].critical);
  }
}

UcDungeon *uc_finish(UcJob *job, const UcSkeleton *skeleton) {
  return uc_finish_and_refurnish(job, skeleton, NULL, NULL);
}

UcDungeon *uc_finish_and_refurnish(UcJob *job, const UcSkeleton *skeleton, UcRefurnish *refurnish, const void *source) {
  UcArena *keep = &job->context->keep;
  check_data_size(job, skeleton);
  UcDungeon *dungeon = UC_NEW(keep, UcDungeon, 1);
  dungeon->skeleton = UC_COPY(keep, skeleton, 1);
  dungeon->edited = skeleton->edited;
  dungeon->options = job->options;
  dungeon->options.progress = NULL;
  dungeon->name = job->recipe->name;
  dungeon->data = job->recipe->data;
  dungeon->style = job->recipe->style;
  dungeon->topology = skeleton->graph ? skeleton->graph->name : NULL;
  dungeon->cycle = skeleton->cycle;
  dungeon->attempts = skeleton->attempts;
  dungeon->portal = skeleton->portal;

  uc_prove(job->context, skeleton, &dungeon->main_path, &dungeon->walkthrough);
  uc_finish_rooms(job, skeleton, dungeon);
  mark_critical_rooms(skeleton, dungeon);
  uc_finish_fittings(job, skeleton, dungeon);
  uc_finish_art(job, skeleton, dungeon);
  if (job->recipe->gates) {
    uc_finish_gates(job, skeleton, dungeon);
  }
  UcDomain *domain = uc_finish_domain(job, skeleton, dungeon);
  if (refurnish) refurnish(job, source, dungeon, domain);
  if (job->recipe->words) uc_finish_words(job, skeleton, dungeon);
  uc_dungeon_digest(dungeon, dungeon->hash);
  return dungeon;
}

UcDungeon uc_sketch(UcJob *job, const UcSkeleton *skeleton, const char *label) {
  UcArena *keep = &job->context->keep;
  check_data_size(job, skeleton);
  UcDungeon sketch = {.label = uc_arena_string(keep, label), .grid = {skeleton->grid_size[0], skeleton->grid_size[1]}};
  UcSkeleton copy = uc_skeleton_copy(keep, skeleton);
  uc_finish_rooms(job, &copy, &sketch);
  // A sketch is for drawing, and hundreds of them would each repeat the users' data.
  for (int i = 0; i < sketch.rooms.count; i++) {
    sketch.rooms.items[i].data = sketch.rooms.items[i].template_data = NULL;
  }
  for (int i = 0; i < sketch.links.count; i++) {
    UcLink *link = &sketch.links.items[i];
    link->data = link->doors[0].data = link->doors[1].data = NULL;
  }
  return sketch;
}

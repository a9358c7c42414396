#include "prove/story.h"

#include "base/json/write.h"

UcStory uc_story(UcContext *context, const UcSkeleton *skeleton) {
  UcStory story = {context, skeleton, .json.arena = &context->scratch};
  uc_put_open(&story.json, NULL, '[');
  return story;
}

const char *uc_quoted_room(UcArena *arena, const UcSkeleton *skeleton, int room) {
  const char *name = uc_room_name(arena, skeleton, room);
  return uc_room_node(skeleton, room) ? uc_format(arena, "\"%s\"", name) : name;
}

const char *uc_blamed_room(UcStory *story, int room) {
  const UcNode *node = uc_room_node(story->skeleton, room);
  if (node) uc_blame_node(story->context, node->id);
  if (story->skeleton->edited) uc_blame_room(story->context, room);
  return uc_quoted_room(&story->context->scratch, story->skeleton, room);
}

static const char *door_from(UcStory *story, const UcLink *link, int from) {
  static const char *const words[UC_LINK_KINDS] = {[UC_OPEN] = "door",
                                                   [UC_LOCKED] = "lock",
                                                   [UC_ONE_WAY] = "one-way door",
                                                   [UC_HIDDEN] = "hidden door",
                                                   [UC_SHORTCUT] = "shortcut"};
  const char *first = uc_blamed_room(story, from), *second = uc_blamed_room(story, link->a + link->b - from);
  bool directed = link->kind == UC_ONE_WAY || link->kind == UC_SHORTCUT;
  return uc_format(&story->context->scratch, directed ? "the %s from %s to %s" : "the %s between %s and %s",
                   words[link->kind], first, second);
}

const char *uc_blamed_door(UcStory *story, const UcLink *link) {
  return door_from(story, link, link->a);
}

/** Opens the event's object, which the caller closes. */
static void begin_event(UcStory *story, const char *event, int room, const char *clause) {
  const UcNode *node = uc_room_node(story->skeleton, room);
  if (clause) UC_PUSH(&story->context->scratch, story->clauses, clause);
  uc_put_open(&story->json, NULL, '{');
  uc_put_string(&story->json, "event", event);
  uc_put_int(&story->json, "room", room);
  uc_put_string(&story->json, "node", node ? node->id : NULL);
}

void uc_story_take(UcStory *story, int room, const char *key, int count) {
  UcArena *scratch = &story->context->scratch;
  const char *number = count > 1 ? uc_format(scratch, "%d of", count) : "the";
  begin_event(story, "take", room,
              uc_format(scratch, "take %s \"%s\" in %s", number, key, uc_blamed_room(story, room)));
  uc_put_string(&story->json, "key", key);
  uc_put_int(&story->json, "count", count);
  uc_put_close(&story->json, '}');
}

static void add_passing(UcStory *story, const char *event, const char *clause, const UcLink *link, int from) {
  int to = link->a + link->b - from;
  const UcNode *node = uc_room_node(story->skeleton, to);
  begin_event(story, event, from, clause);
  uc_put_int(&story->json, "to", to);
  uc_put_string(&story->json, "toNode", node ? node->id : NULL);
  uc_put_close(&story->json, '}');
}

void uc_story_open(UcStory *story, const UcLink *link, int from) {
  add_passing(story, "open", uc_format(&story->context->scratch, "open %s", door_from(story, link, from)), link, from);
}

void uc_story_drop(UcStory *story, const UcLink *link, int from) {
  const char *door = uc_blamed_door(story, link);
  const char *clause = uc_format(&story->context->scratch, from == link->a ? "go through %s" : "go back up %s", door);
  add_passing(story, "drop", clause, link, from);
}

void uc_story_flip(UcStory *story, int room, bool on) {
  const char *name = story->skeleton->rooms.items[room].switch_name;
  begin_event(story, "flip", room,
              uc_format(&story->context->scratch, "turn \"%s\" %s in %s", name, on ? "on" : "off",
                        uc_blamed_room(story, room)));
  uc_put_string(&story->json, "switch", name);
  uc_put_bool(&story->json, "on", on);
  uc_put_close(&story->json, '}');
}

const char *uc_story_words(const UcStory *story) {
  enum { FIRST_TOLD = 4, LAST_TOLD = 8 };
  UcText text = {.arena = &story->context->scratch};
  int count = story->clauses.count, skipped = count - FIRST_TOLD - LAST_TOLD;
  for (int i = 0; i < count; i++) {
    if (i == FIRST_TOLD && skipped > 1) {
      uc_text_printf(&text, ", go on for %d more steps", skipped);
      i += skipped;
    }
    uc_text_printf(&text, "%s%s", i ? ", " : "", story->clauses.items[i]);
  }
  return uc_text_string(&text);
}

void uc_story_end(UcStory *story, int room) {
  begin_event(story, "stuck", room, NULL);
  uc_put_close(&story->json, '}');
  uc_put_close(&story->json, ']');
  uc_attach_story(story->context, uc_text_string(&story->json));
}

void uc_refuse_with(const UcStory *story, int room, UcText *text) {
  // The config is not at fault for what an edit did.
  const UcAuthoredGraph *graph = story->skeleton->edited ? NULL : story->skeleton->graph;
  const UcNode *node = story->skeleton->edited ? NULL : uc_room_node(story->skeleton, room);
  if (graph && graph->name) uc_text_printf(text, " (Graph \"%s\".)", graph->name);
  uc_fail(story->context, UC_IMPOSSIBLE, node ? node->source : NULL, "%s", uc_text_string(text));
}

void uc_refuse_idle_lock(UcContext *context, const UcSkeleton *skeleton, const UcLink *link) {
  UcStory story = uc_story(context, skeleton);
  UcText text = {.arena = &context->scratch};
  const char *first = uc_blamed_room(&story, link->a);
  uc_text_printf(&text, "The generated lock between %s and %s can be walked around.", first,
                 uc_blamed_room(&story, link->b));
  uc_refuse_with(&story, link->b, &text);
}

#include "finish/words/words.h"

#include "base/allowance.h"
#include "finish/words/titles.h"
#include "model/domain_settings.h"

enum { MOST_THINGS = 32, MOST_DOORS_NAMED = 3 };

/** The links that a key or a switch works on. */
typedef struct WorkedDoors {
  int count, last, first[MOST_DOORS_NAMED];
} WorkedDoors;

typedef struct DoorsByName {
  UcNames names;
  UC_LIST(WorkedDoors) doors;
} DoorsByName;

/** Entities of one room that a single sentence tells of. */
typedef struct NotedThing {
  UcEntity entity;
  int count;
} NotedThing;

typedef struct Narrator {
  UcWriter writer;
  UcDungeon *dungeon;
  DoorsByName by_key, by_switch;
  bool places_foes; // the config has spawners, so a room without one is empty whatever its encounter
  int *first_entity, *next_entity, *first_key, *next_key;
} Narrator;

/** Adds a line from the first of these notes that has one to fit. Each name may be NULL. */
static void add_sentence(UcWriter *writer, UcText *text, const char *join, const char *own, const char *kind,
                         const char *general) {
  const UcLine *line = NULL;
  const char *const names[] = {own, kind, general};
  for (int i = 0; !line && i < 3; i++) line = uc_draw_line(writer, uc_find_lines(&writer->words->notes, names[i]));
  uc_write_line(writer, text, join, line);
}

/** Each sentence has its own stream, so that one thing more or less leaves the others' words as they were. */
static void begin_sentence(UcWriter *writer, uint64_t seed, const char *name, int count) {
  writer->random = uc_stream(seed, name, -2);
  writer->facts = (UcFacts){0};
  writer->facts.of[UC_FACT_NAME] = name;
  writer->facts.of[UC_FACT_COUNT] = count > 1 ? uc_format(&writer->context->scratch, "%d", count) : NULL;
}

static void tell_of(UcWriter *writer, UcText *text, uint64_t seed, const char *name, const char *general) {
  begin_sentence(writer, seed, name, 1);
  add_sentence(writer, text, writer->words->between, name, NULL, general);
}

// ---- Keys and switches

static void list_door(DoorsByName *index, const char *name, int link) {
  int place = uc_names_add(&index->names, name);
  if (place == index->doors.count) UC_PUSH(index->names.arena, index->doors, (WorkedDoors){.last = -1});
  WorkedDoors *doors = &index->doors.items[place];
  if (doors->last == link) return;
  if (doors->count < MOST_DOORS_NAMED) doors->first[doors->count] = link;
  doors->count++;
  doors->last = link;
}

static void index_doors(Narrator *narrator) {
  const UcDungeon *dungeon = narrator->dungeon;
  const UcKey *keys = dungeon->keys.items;
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    for (int k = 0; k < link->keys.count; k++) list_door(&narrator->by_key, keys[link->keys.items[k]].name, i);
    for (int k = 0; k < link->back_keys.count; k++)
      list_door(&narrator->by_key, keys[link->back_keys.items[k]].name, i);
    for (int k = 0; k < link->when.count; k++) list_door(&narrator->by_switch, link->when.items[k].name, i);
  }
}

/** What `{doors}` says of a key or a switch, or NULL. */
static const char *doors_phrase(Narrator *narrator, const DoorsByName *index, const char *name) {
  UcWriter *writer = &narrator->writer;
  const UcDungeon *dungeon = narrator->dungeon;
  int place = uc_names_find(&index->names, name);
  if (place < 0) return NULL;
  const WorkedDoors *doors = &index->doors.items[place];
  UcText phrase = {.arena = &writer->context->scratch};
  begin_sentence(writer, writer->seed, name, doors->count);
  if (doors->count > MOST_DOORS_NAMED) add_sentence(writer, &phrase, "", NULL, NULL, "doors");
  for (int i = 0; doors->count <= MOST_DOORS_NAMED && i < doors->count; i++) {
    const UcLink *link = &dungeon->links.items[doors->first[i]];
    writer->facts = (UcFacts){0};
    writer->facts.of[UC_FACT_NAME] = link->lock;
    writer->facts.of[UC_FACT_FROM] = dungeon->rooms.items[link->a].title;
    writer->facts.of[UC_FACT_TO] = dungeon->rooms.items[link->b].title;
    add_sentence(writer, &phrase, writer->words->door_join, NULL, link->doors[0].side >= UC_UP ? "stairs" : NULL,
                 "door");
  }
  return phrase.size ? uc_text_string(&phrase) : NULL;
}

static void tell_of_keys(Narrator *narrator, UcText *note, int room) {
  UcWriter *writer = &narrator->writer;
  const UcKey *keys = narrator->dungeon->keys.items;
  for (int i = narrator->first_key[room], told = 0; i >= 0 && told++ < MOST_THINGS; i = narrator->next_key[i]) {
    int count = 1;
    for (int *next = &narrator->next_key[i]; *next >= 0;) {
      bool same = uc_same_string(keys[*next].name, keys[i].name);
      count += same;
      if (same) *next = narrator->next_key[*next];
      if (!same) next = &narrator->next_key[*next];
    }
    const char *doors = doors_phrase(narrator, &narrator->by_key, keys[i].name);
    begin_sentence(writer, narrator->dungeon->rooms.items[room].seed, keys[i].name, count);
    writer->facts.of[UC_FACT_DOORS] = doors;
    bool is_spare = uc_names_find(&narrator->by_key.names, keys[i].name) < 0;
    add_sentence(writer, note, writer->words->between, keys[i].name, keys[i].kind, is_spare ? "spareKey" : "key");
  }
}

static void tell_of_switch(Narrator *narrator, UcText *note, const UcRoom *room) {
  UcWriter *writer = &narrator->writer;
  const char *doors = doors_phrase(narrator, &narrator->by_switch, room->switch_name);
  begin_sentence(writer, room->seed, room->switch_name, 1);
  writer->facts.of[UC_FACT_DOORS] = doors;
  add_sentence(writer, note, writer->words->between, room->switch_name, NULL, "switch");
}

// ---- Props, foes and loot

/** Spawners are told apart by what they spawn. */
static const char *thing_name(const UcEntity *entity) {
  return entity->kind == UC_SPAWNER && entity->encounter ? entity->encounter : entity->name;
}

static bool is_same_thing(const UcEntity *a, const UcEntity *b) {
  return a->kind == b->kind && uc_same_string(thing_name(a), thing_name(b)) && uc_same_string(a->loot, b->loot);
}

static int list_things(const Narrator *narrator, int index, NotedThing things[MOST_THINGS + 1]) {
  const UcEntity *entities = narrator->dungeon->domain->entities.items;
  const UcRoom *room = &narrator->dungeon->rooms.items[index];
  int count = 0;
  bool has_spawner = false;
  for (int i = narrator->first_entity[index]; i >= 0; i = narrator->next_entity[i]) {
    int same = 0;
    while (same < count && !is_same_thing(&things[same].entity, &entities[i])) same++;
    uc_charge(narrator->writer.context, 20 * same);
    if (same == MOST_THINGS) continue;
    if (same == count) things[count++] = (NotedThing){entities[i]};
    things[same].count++;
    has_spawner |= entities[i].kind == UC_SPAWNER;
  }
  if (!has_spawner && room->encounter && (room->gated || !narrator->places_foes)) {
    things[count++] = (NotedThing){{room->encounter, UC_SPAWNER, .encounter = room->encounter}, 1};
  }
  return count;
}

static void tell_of_things(Narrator *narrator, UcText *note, int room) {
  static const UcEntityKind order[] = {UC_PROP, UC_SPAWNER, UC_CONTAINER};
  UcWriter *writer = &narrator->writer;
  NotedThing things[MOST_THINGS + 1];
  int count = list_things(narrator, room, things);
  for (int i = 0; i < 3 * count; i++) {
    const UcEntity *entity = &things[i % count].entity;
    if (entity->kind != order[i / count]) continue;
    begin_sentence(writer, narrator->dungeon->rooms.items[room].seed, thing_name(entity), things[i % count].count);
    writer->facts.of[UC_FACT_FOE] = entity->encounter;
    writer->facts.of[UC_FACT_LOOT] = entity->loot;
    add_sentence(writer, note, writer->words->between, thing_name(entity), entity->name,
                 uc_entity_kind_names[entity->kind]);
  }
}

static bool places_foes(const UcDomainSettings *settings) {
  for (int i = 0; i < settings->passes.count; i++) {
    const UcPass *pass = &settings->passes.items[i];
    for (int k = -1; k < pass->by_marker.names.list.count; k++) {
      const UcTable *table = k < 0 ? &pass->table : &pass->by_marker.tables[k];
      for (int choice = 0; choice < table->count; choice++) {
        if (table->choices[choice].kind == UC_SPAWNER) return true;
      }
    }
  }
  return false;
}

// ---- The whole

static void index_contents(Narrator *narrator) {
  const UcDungeon *dungeon = narrator->dungeon;
  UcArena *scratch = &narrator->writer.context->scratch;
  narrator->first_entity = uc_new_ints(scratch, dungeon->rooms.count, -1);
  narrator->next_entity = UC_NEW_RAW(scratch, int, dungeon->domain->entities.count);
  for (int i = dungeon->domain->entities.count - 1; i >= 0; i--) {
    int room = dungeon->domain->entities.items[i].room;
    if (room < 0) continue;
    narrator->next_entity[i] = narrator->first_entity[room];
    narrator->first_entity[room] = i;
  }
  narrator->first_key = uc_new_ints(scratch, dungeon->rooms.count, -1);
  narrator->next_key = UC_NEW_RAW(scratch, int, dungeon->keys.count);
  for (int i = dungeon->keys.count - 1; i >= 0; i--) {
    int room = dungeon->keys.items[i].room;
    if (room < 0) continue;
    narrator->next_key[i] = narrator->first_key[room];
    narrator->first_key[room] = i;
  }
}

static void write_note(Narrator *narrator, int index) {
  UcWriter *writer = &narrator->writer;
  const UcDungeon *dungeon = narrator->dungeon;
  UcRoom *room = &dungeon->rooms.items[index];
  UcText note = uc_begin_text(writer, room->seed, "note", 0);
  if (room->note) uc_text_add(&note, room->note);
  tell_of_things(narrator, &note, index);
  tell_of_keys(narrator, &note, index);
  if (room->switch_name) tell_of_switch(narrator, &note, room);
  if (room->landmark) tell_of(writer, &note, room->seed, room->landmark->config, "landmark");
  if (index == dungeon->goal) tell_of(writer, &note, room->seed, "goal", NULL);
  room->note = uc_keep_text(writer, &note);
}

static void write_title_and_story(UcWriter *writer, UcDungeon *dungeon) {
  UcText text = uc_begin_text(writer, writer->seed, "title", 0);
  writer->facts.of[UC_FACT_NAME] = dungeon->name;
  uc_write_line(writer, &text, "", uc_draw_line(writer, &writer->words->title));
  dungeon->title = uc_keep_text(writer, &text);

  const UcRoom *goal = &dungeon->rooms.items[dungeon->goal];
  text = uc_begin_text(writer, writer->seed, "story", 0);
  writer->facts.of[UC_FACT_NAME] = dungeon->name;
  writer->facts.of[UC_FACT_FOE] = goal->encounter;
  writer->facts.of[UC_FACT_GOAL] = goal->title;
  uc_write_line(writer, &text, "", uc_draw_line(writer, &writer->words->story));
  const UcNamedJsons *modifiers = &dungeon->domain->modifiers;
  for (int i = 0; i < modifiers->count; i++) tell_of(writer, &text, writer->seed, modifiers->items[i].name, "modifier");
  dungeon->story = uc_keep_text(writer, &text);
}

void uc_finish_words(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon) {
  UcArena *scratch = &job->context->scratch;
  UcArenaMark mark = uc_arena_mark(scratch);
  Narrator narrator = {uc_writer(job->context, job->recipe->words, job->seed), dungeon, .by_key.names.arena = scratch,
                       .by_switch.names.arena = scratch, .places_foes = places_foes(job->recipe->domain)};
  dungeon->language = job->recipe->words->language;
  uc_title_rooms(&narrator.writer, job->recipe, skeleton, dungeon);
  write_title_and_story(&narrator.writer, dungeon);
  index_doors(&narrator);
  index_contents(&narrator);
  for (int i = 0; i < dungeon->rooms.count; i++) write_note(&narrator, i);
  uc_arena_rewind(scratch, mark);
}

// What an edited dungeon has kept from its past. The furnishings that its skeleton gives serve as the guess.
#include "store/share/packing.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "finish/domain/ground.h"
#include "finish/edited/clear_ways.h"
#include <string.h>

/** Things that differ only in their place are of one sort. */
typedef struct FurnishingCodec {
  const UcPacking *packing;
  const UcDungeon *dungeon;
  UcThings guesses, sorts;
  UcDigests guess_numbers, sort_numbers;
  int next_guess, last_room;
  UcCell last_cell;
  bool last_was_guessed;
  UcBitModel other_gate[2], other_ground, guessed[2];
  UcNumberModel gate[2], closure, count, skipped, sort, field, room, place[2], level;
} FurnishingCodec;

static const char *code_gate(FurnishingCodec *codec, bool closed, const char *gate, const char *guess) {
  bool differs = uc_code_bit(codec->packing->coder, &codec->other_gate[closed], !uc_same_string(gate, guess));
  return differs ? uc_code_name_with(codec->packing->text, &codec->gate[closed], gate) : guess;
}

static void code_closed_gates(FurnishingCodec *codec, UcSealedDoors given, UcSealedDoors exits) {
  for (int i = 0; i < exits.count; i++) {
    UcSealed *exit = &exits.items[i], *wanted = i < given.count ? &given.items[i] : exit;
    exit->closed_by =
        (UcClosure)uc_code_int(codec->packing->coder, &codec->closure, (int)wanted->closed_by, 0, UC_DECORATED_GATE);
    exit->gate = code_gate(codec, true, wanted->gate, exit->gate);
  }
}

static void code_filtered_ground(FurnishingCodec *codec, const UcReplacement *given, UcReplacement *rule) {
  UcCoder *coder = codec->packing->coder;
  UcInts rooms = {0};
  for (int room = 0; rule->filtered && room < codec->dungeon->rooms.count; room++) {
    bool guess = uc_replaces_in(rule, room);
    if (guess != uc_code_bit(coder, &codec->other_ground, guess != uc_replaces_in(given, room))) {
      UC_PUSH(&coder->context->keep, rooms, room);
    }
  }
  rule->rooms = rooms;
}

static uint64_t digest_sort(const UcCoder *coder, const UcThing *thing) {
  const UcEntity *entity = &thing->entity;
  const char *texts[] = {entity->name, entity->marker, entity->loot, entity->encounter, entity->data};
  uint64_t digest = uc_digest_cell(0, (UcCell){thing->rule, (int)entity->kind, entity->blocks});
  for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) digest = uc_digest_string(digest, texts[i]);
  uc_charge(coder->context, 100);
  return digest;
}

static uint64_t digest_thing(const UcCoder *coder, const UcThing *thing) {
  return uc_digest_cell(uc_digest_int(digest_sort(coder, thing), thing->entity.room), thing->entity.at);
}

static void learn_sort(FurnishingCodec *codec, const UcThing *thing) {
  const UcCoder *coder = codec->packing->coder;
  if (uc_number_digest(&codec->sort_numbers, digest_sort(coder, thing), codec->sorts.count) == codec->sorts.count) {
    UC_PUSH(&coder->context->scratch, codec->sorts, *thing);
  }
}

static UcThing code_sort(FurnishingCodec *codec, UcThing thing) {
  UcCoder *coder = codec->packing->coder;
  const UcDomain *domain = codec->dungeon->domain;
  int sort = uc_number_digest(&codec->sort_numbers, digest_sort(coder, &thing), -1);
  sort = uc_code_int(coder, &codec->sort, sort, -1, codec->sorts.count - 1);
  if (sort >= 0) return codec->sorts.items[sort];
  UcEntity *entity = &thing.entity;
  thing.rule = uc_code_int(coder, &codec->field, thing.rule, -1, domain->replacements.count - 1);
  entity->blocks = uc_code_int(coder, &codec->field, entity->blocks, 0, 1);
  if (thing.rule < 0) {
    entity->kind = (UcEntityKind)uc_code_int(coder, &codec->field, (int)entity->kind, 0, UC_SPAWNER);
    const char **names[] = {&entity->name, &entity->marker, &entity->loot, &entity->encounter};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) *names[i] = uc_code_name(codec->packing->text, *names[i]);
    if (uc_code_int(coder, &codec->field, entity->data != NULL, 0, 1))
      entity->data = uc_code_data(codec->packing->text, entity->data);
  }
  uc_coder_require(coder, thing.rule < 0 ? entity->name != NULL : domain->replacements.items[thing.rule].blocks,
                   "it has a furnishing that there cannot be");
  learn_sort(codec, &thing);
  return thing;
}

/** From its room's origin, or else from the thing before. */
static void code_place(FurnishingCodec *codec, const UcEntity *given, UcEntity *entity) {
  UcCoder *coder = codec->packing->coder;
  int rooms = codec->dungeon->rooms.count;
  entity->room = codec->last_room + uc_code_offset(coder, &codec->room, given->room - codec->last_room, rooms);
  uc_coder_require(coder, entity->room >= -1 && entity->room < rooms, "it refers to something that is not in it");
  const UcRoom *room = entity->room < 0 ? NULL : &codec->dungeon->rooms.items[entity->room];
  UcCell from = room ? room->origin : codec->last_cell, step = uc_cell_sub(given->at, from);
  step.x = uc_code_offset(coder, &codec->place[!room], step.x, UC_MAX_COORDINATE);
  step.y = uc_code_offset(coder, &codec->place[!room], step.y, UC_MAX_COORDINATE);
  step.z = uc_code_offset(coder, &codec->level, step.z, UC_MAX_COORDINATE);
  UcCell at = entity->at = uc_cell_add(from, step);
  uc_charge(coder->context, room ? room->boxes.count : 0);
  uc_coder_require(coder,
                   room ? uc_boxes_contain(room->boxes.items, room->boxes.count, at)
                        : uc_max(uc_max(uc_abs(at.x), uc_abs(at.y)), uc_abs(at.z)) <= UC_MAX_COORDINATE,
                   "a furnishing lies outside its room");
}

/** Usually it is the guess after the last one that was right. */
static UcThing code_thing(FurnishingCodec *codec, UcThing given) {
  UcCoder *coder = codec->packing->coder;
  int guess = uc_number_digest(&codec->guess_numbers, digest_thing(coder, &given), -1), count = codec->guesses.count;
  UcThing thing;
  codec->last_was_guessed = uc_code_bit(coder, &codec->guessed[codec->last_was_guessed], guess >= 0);
  if (codec->last_was_guessed) {
    guess = codec->next_guess + uc_code_offset(coder, &codec->skipped, guess - codec->next_guess, count);
    uc_coder_require(coder, guess >= 0 && guess < count, "it refers to something that is not in it");
    thing = codec->guesses.items[guess];
    codec->next_guess = guess + 1;
  } else {
    thing = code_sort(codec, given);
    code_place(codec, &given.entity, &thing.entity);
  }
  codec->last_room = thing.entity.room;
  codec->last_cell = thing.entity.at;
  return thing;
}

static void code_furnished_things(FurnishingCodec *codec, const UcJob *job, const UcDomain *given_domain,
                                  UcDomain *domain) {
  UcCoder *coder = codec->packing->coder;
  UcArena *scratch = &coder->context->scratch;
  UcThings given = uc_list_things(scratch, given_domain), guesses = uc_list_things(scratch, domain), things = {0};
  int count = uc_code_int(coder, &codec->count, given.count, 0, 2 * UC_MAX_ENTITIES);
  codec->guesses = guesses;
  codec->guess_numbers = uc_digests_create(scratch, guesses.count);
  codec->sort_numbers = uc_digests_create(scratch, guesses.count + count);
  for (int i = 0; i < guesses.count; i++) {
    uc_number_digest(&codec->guess_numbers, digest_thing(coder, &guesses.items[i]), i);
    learn_sort(codec, &guesses.items[i]);
  }
  for (int i = 0; i < count; i++) {
    UcThing thing = code_thing(codec, i < given.count ? given.items[i] : (UcThing){0});
    uc_charge(coder->context, thing.entity.data ? (int64_t)strlen(thing.entity.data) : 0);
    UC_PUSH(scratch, things, thing);
  }
  uc_coder_require(coder, uc_ways_are_clear(job, codec->dungeon, things), "a furnishing is in the way of a player");
  uc_set_things(&coder->context->keep, domain, things);
}

void uc_code_furnishings(UcJob *job, const void *packing, UcDungeon *dungeon, UcDomain *domain) {
  static const UcDungeon blank;
  FurnishingCodec *codec = UC_NEW(&job->context->scratch, FurnishingCodec, 1);
  codec->packing = packing;
  codec->dungeon = dungeon;
  const UcDungeon *given = codec->packing->given_dungeon ? codec->packing->given_dungeon : &blank;
  if (job->recipe->gates) {
    for (int i = 0; i < dungeon->links.count; i++) {
      UcLink *link = &dungeon->links.items[i];
      link->gate = code_gate(codec, false, uc_given_link(packing, i)->gate, link->gate);
    }
    code_closed_gates(codec, given->sealed, dungeon->sealed);
    code_closed_gates(codec, given->closed_exits, dungeon->closed_exits);
  }
  const UcDomain *given_domain = uc_domain(given);
  for (int i = 0; i < domain->replacements.count; i++) {
    UcReplacement *rule = &domain->replacements.items[i];
    code_filtered_ground(codec, i < given_domain->replacements.count ? &given_domain->replacements.items[i] : rule,
                         rule);
  }
  code_furnished_things(codec, job, given_domain, domain);
}

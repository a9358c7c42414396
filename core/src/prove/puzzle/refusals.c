#include "prove/puzzle/refusals.h"

#include "prove/story.h"

static const UcLink *link_of(const UcPuzzle *puzzle, const UcWay *way) {
  return &puzzle->skeleton->links.items[way->link];
}

static const char *key_name(const UcPuzzle *puzzle, const UcKeyCount *keys) {
  return puzzle->names.list.items[keys->name];
}

/** `the key "a"`, or `3 of the key "a"`. */
static const char *keys_in_words(const UcPuzzle *puzzle, const UcKeyCount *keys) {
  const char *number = keys->count > 1 ? uc_format(puzzle->arena, "%d of ", keys->count) : "";
  return uc_format(puzzle->arena, "%sthe key \"%s\"", number, key_name(puzzle, keys));
}

/** A condition of the way's link that asks for one of these switches, or for one that no room has, to be otherwise. */
static const UcSwitchSetting *unmet_condition(const UcPuzzle *puzzle, const UcWay *way, uint32_t wrong) {
  const UcSwitchSettings *when = &link_of(puzzle, way)->when;
  for (int i = 0; i < when->count; i++) {
    int bit = uc_names_find(&puzzle->switches, when->items[i].name);
    if (bit < 0 ? when->items[i].on : wrong >> bit & 1) return &when->items[i];
  }
  return NULL;
}

// ---- Rooms that no one enters

/** The way out of the rooms `inside` that is nearest to `room`. Ways that could be taken are blamed before others. */
static const UcWay *barrier_before(const UcPuzzle *puzzle, const bool *inside, int room) {
  for (int any_way = 0; any_way < 2; any_way++) {
    int *queue = uc_new_ints(puzzle->arena, puzzle->room_count, room), count = 1;
    bool *seen = UC_NEW(puzzle->arena, bool, puzzle->room_count);
    seen[room] = true;
    for (int i = 0; i < count; i++) {
      UC_EACH_WAY(out, puzzle, queue[i]) {
        const UcWay *in = &puzzle->ways[out->back];
        if (seen[in->from] || !(any_way || (in->opens && uc_may_lead(puzzle, in)))) continue;
        if (inside[in->from]) return in;
        seen[in->from] = true;
        queue[count++] = in->from;
      }
    }
  }
  return NULL;
}

static UcText begin_unreached(const UcPuzzle *puzzle, UcStory *story, int room, const UcWay *barrier) {
  UcText text = {.arena = puzzle->arena};
  uc_text_printf(&text, "No player can reach %s%s: it ", room == puzzle->skeleton->goal ? "the goal, " : "",
                 uc_blamed_room(story, room));
  if (!barrier) {
    uc_text_add(&text, "is not joined to the start by any link.");
    uc_refuse_with(story, room, &text);
  }
  uc_text_printf(&text, "lies behind %s, which ", uc_blamed_door(story, link_of(puzzle, barrier)));
  return text;
}

static _Noreturn void end_unreached(const UcPuzzle *puzzle, UcStory *story, int room, UcText *text) {
  if (room != puzzle->skeleton->goal)
    uc_text_add(text, " If the room is not meant to be entered, mark it \"optional\".");
  uc_refuse_with(story, room, text);
}

void uc_refuse_out_of_reach(const UcPuzzle *puzzle, const UcReach *reach, int room) {
  UcStory story = uc_story(puzzle->context, puzzle->skeleton);
  const UcWay *way = barrier_before(puzzle, reach->found, room);
  UcText text = begin_unreached(puzzle, &story, room, way);
  const UcSwitchSetting *condition = unmet_condition(puzzle, way, way->turned_on & ~reach->switches);
  const UcKeyCount *need = uc_unmet_need(puzzle, way, reach->keys);
  UcLinkKind kind = link_of(puzzle, way)->kind;
  if (condition) {
    uc_text_printf(&text, "needs the switch \"%s\" on. No room before it has that switch.", condition->name);
  } else if (!way->opens) {
    uc_text_add(&text, kind == UC_LOCKED     ? "has no key and never opens."
                       : kind == UC_SHORTCUT ? "opens only from the other side."
                                             : "leads the other way.");
  } else if (!uc_may_lead(puzzle, way)) {
    uc_text_add(&text, "a player may never find.");
  } else {
    int found = uc_keys_in_hand(puzzle, reach->keys, need->name);
    uc_text_printf(&text, "needs %s. %s can be found before it. Put %s in a room on this side, or in \"holding\".",
                   keys_in_words(puzzle, need), found ? uc_format(puzzle->arena, "Only %d", found) : "None",
                   found ? "more" : "it");
  }
  end_unreached(puzzle, &story, room, &text);
}

void uc_refuse_never_entered(const UcPuzzle *puzzle, const bool *entered, int room) {
  UcStory story = uc_story(puzzle->context, puzzle->skeleton);
  const UcWay *way = barrier_before(puzzle, entered, room);
  UcText text = begin_unreached(puzzle, &story, room, way);
  uc_text_add(&text, "needs ");
  for (int i = 0; i < way->needs.count; i++) {
    uc_text_printf(&text, "%s%s", i ? " and " : "", keys_in_words(puzzle, &way->needs.items[i]));
  }
  const UcSwitchSettings *when = &link_of(puzzle, way)->when;
  for (int i = 0; i < when->count; i++) {
    uc_text_printf(&text, "%sthe switch \"%s\" %s", i || way->needs.count ? " and " : "", when->items[i].name,
                   when->items[i].on ? "on" : "off");
  }
  uc_text_add(&text, ". No play brings a player there with that.");
  end_unreached(puzzle, &story, room, &text);
}

// ---- Plays that lose

typedef struct Replay {
  const UcPuzzle *puzzle;
  const UcLosingPlay *play;
  UcCircle circle;
  UcProgress *progress, *told;
  UcStory *story; // NULL to try the play without telling it
  int position;
} Replay;

/** Tells the deeds that the circle added, nearest first. */
static void tell_deeds(Replay *replay) {
  const UcPuzzle *puzzle = replay->puzzle;
  for (int i = 0; i < replay->circle.positions.count; i++) {
    int room = uc_position_room(puzzle, replay->circle.positions.items[i]), deed = puzzle->room_deeds[room];
    for (int k = 0; deed >= 0 && !uc_is_done(replay->told, deed) && k < puzzle->room_keys[room].count; k++) {
      const UcKeyCount *keys = &puzzle->room_keys[room].items[k];
      uc_story_take(replay->story, room, key_name(puzzle, keys), keys->count);
    }
    if (deed >= 0) uc_set_deed(replay->told, deed, true);
    UC_EACH_WAY(way, puzzle, room) {
      if (!way->opens || !uc_is_done(replay->progress, way->deed) || uc_is_done(replay->told, way->deed)) continue;
      uc_story_open(replay->story, link_of(puzzle, way), room);
      uc_set_deed(replay->told, way->deed, true);
    }
  }
}

static void tell_move(Replay *replay, UcMove move) {
  const UcPuzzle *puzzle = replay->puzzle;
  tell_deeds(replay);
  uint32_t setting = uc_position_setting(puzzle, move.position);
  uint32_t flipped = setting ^ uc_position_setting(puzzle, replay->position);
  for (int i = 0; flipped && i < replay->circle.positions.count; i++) {
    int room = uc_position_room(puzzle, replay->circle.positions.items[i]);
    uint32_t bit = puzzle->room_switch[room];
    if (flipped & bit) uc_story_flip(replay->story, room, setting & bit);
    flipped &= ~bit;
  }
  (move.way->one_way ? uc_story_drop : uc_story_open)(replay->story, link_of(puzzle, move.way), move.way->from);
  if (move.way->deed >= 0) uc_set_deed(replay->told, move.way->deed, true);
}

/** Whether a player who avoids these deeds can still make the play's moves. */
static bool replay_moves(Replay *replay, const UcProgress *avoided) {
  const UcPuzzle *puzzle = replay->puzzle;
  uc_copy_progress(puzzle, replay->progress, puzzle->start);
  replay->position = uc_position(puzzle, puzzle->skeleton->start, 0);
  for (int i = replay->play->moves.count - 1; i >= 0; i--) {
    UcMove move = replay->play->moves.items[i];
    uc_roam(&replay->circle, replay->position, replay->progress, avoided, -1);
    if (!uc_in_circle(&replay->circle, move.position) ||
        !uc_can_take(puzzle, move.way, uc_position_setting(puzzle, move.position), replay->progress)) {
      return false;
    }
    if (replay->story) tell_move(replay, move);
    uc_take_way(puzzle, move.way, replay->progress);
    replay->position = uc_position_beyond(puzzle, move.position, move.way);
  }
  return true;
}

/** Leaves out each deed that the moves can do without. Having less never wins, so the play still loses. */
static const UcProgress *fewest_deeds(Replay *replay) {
  enum { MOST_STEPS = 2000000 };
  const UcPuzzle *puzzle = replay->puzzle;
  UcProgress *avoided = uc_new_progress(puzzle, replay->play->avoided);
  replay_moves(replay, avoided);
  const UcProgress *done = uc_new_progress(puzzle, replay->progress);
  int64_t last_step = *puzzle->steps_left - MOST_STEPS;
  for (int deed = puzzle->deed_rooms.count - 1; deed >= 0 && *puzzle->steps_left > last_step; deed--) {
    if (!uc_is_done(done, deed)) continue;
    uc_set_deed(avoided, deed, true);
    uc_set_deed(avoided, deed, replay_moves(replay, avoided));
  }
  return avoided;
}

/** The way out of the circle that is most worth naming: a door that lacks a key, before one that a switch shuts. */
static UcMove shut_way_out(const Replay *replay) {
  const UcPuzzle *puzzle = replay->puzzle;
  UcMove best = {0};
  int best_rank = 0;
  for (int i = 0; i < replay->circle.positions.count; i++) {
    int position = replay->circle.positions.items[i];
    UC_EACH_WAY(way, puzzle, uc_position_room(puzzle, position)) {
      if (way->free || !way->opens || !uc_may_lead(puzzle, way) || uc_circle_has_room(&replay->circle, way->to))
        continue;
      const UcKeyCount *need =
          uc_is_done(replay->progress, way->deed) ? NULL : uc_unmet_need(puzzle, way, replay->progress);
      int rank = 2 * (!need ? 1 : puzzle->spent[need->name] ? 3 : 2) + (way->to == puzzle->skeleton->goal);
      if (rank > best_rank) best = (UcMove){position, way};
      best_rank = uc_max(best_rank, rank);
    }
  }
  return best;
}

static const UcLink *last_move(const Replay *replay, bool drop) {
  for (int i = 0; i < replay->play->moves.count; i++) {
    const UcWay *way = replay->play->moves.items[i].way;
    if (way->one_way == drop) return link_of(replay->puzzle, way);
  }
  return NULL;
}

/** Where the first key of a name lies, as ` (in "cell")`. */
static const char *whereabouts(const Replay *replay, int name) {
  const UcPuzzle *puzzle = replay->puzzle;
  for (int key = 0; key < puzzle->skeleton->keys.count; key++) {
    int room = puzzle->skeleton->keys.items[key].room;
    if (puzzle->key_names[key] == name && room >= 0)
      return uc_format(puzzle->arena, " (in %s)", uc_blamed_room(replay->story, room));
  }
  return "";
}

/** Appends how the story ends, and gives a mend for that, or NULL. */
static const char *tell_ending(const Replay *replay, UcText *text) {
  const UcPuzzle *puzzle = replay->puzzle;
  UcStory *story = replay->story;
  UcMove out = shut_way_out(replay);
  const char *room = uc_blamed_room(story, uc_position_room(puzzle, replay->position));
  if (!out.way) {
    uc_text_printf(text, "no way leads from %s to the goal", room);
    return NULL;
  }
  const char *door = uc_blamed_door(story, link_of(puzzle, out.way));
  const UcKeyCount *need =
      uc_is_done(replay->progress, out.way->deed) ? NULL : uc_unmet_need(puzzle, out.way, replay->progress);
  if (!need) {
    uint32_t wrong = (uc_position_setting(puzzle, out.position) & out.way->switches) ^ out.way->turned_on;
    const UcSwitchSetting *condition = unmet_condition(puzzle, out.way, wrong);
    uc_text_printf(text, "there is no way to come to %s with the switch \"%s\" %s", door, condition->name,
                   condition->on ? "on" : "off");
    return uc_format(puzzle->arena, "put that switch in %s", uc_blamed_room(story, out.way->from));
  }
  bool spent = puzzle->spent[need->name], some = uc_keys_in_hand(puzzle, replay->progress, need->name);
  if (some || spent) {
    uc_text_printf(text, some ? "there are too few of \"%s\" for %s" : "no \"%s\" is left for %s",
                   key_name(puzzle, need), door);
  } else {
    uc_text_printf(text, "the key \"%s\"%s is out of reach for %s", key_name(puzzle, need),
                   whereabouts(replay, need->name), door);
  }
  return uc_format(puzzle->arena, "put %s \"%s\" in %s", spent || some ? "another" : "the key", key_name(puzzle, need),
                   uc_blamed_room(story, out.way->from));
}

void uc_refuse_losing_play(const UcPuzzle *puzzle, const UcLosingPlay *play) {
  // The puzzle is known to be unsound, so running out of steps while explaining it must not report a limit.
  UcPuzzle unhurried = *puzzle;
  unhurried.steps_left = &(int64_t){INT64_MAX};
  puzzle = &unhurried;
  UcStory story = uc_story(puzzle->context, puzzle->skeleton);
  Replay replay = {puzzle, play, uc_circle_create(puzzle), uc_new_progress(puzzle, NULL),
                   uc_new_progress(puzzle, NULL)};
  const UcProgress *avoided = fewest_deeds(&replay);
  replay.story = &story;
  replay_moves(&replay, avoided);
  uc_roam(&replay.circle, replay.position, replay.progress, NULL, -1);

  UcText text = {.arena = puzzle->arena};
  const char *player = puzzle->finds_hidden && puzzle->has_hidden ? "A player who finds hidden doors"
                       : puzzle->has_hidden                       ? "A player who finds no hidden door"
                                                                  : "A player";
  uc_text_printf(&text, play->moves.count ? "%s can lose: %s, and " : "%s can't win: %s", player,
                 uc_story_words(&story));
  const char *mends[3] = {tell_ending(&replay, &text)};
  const UcLink *drop = last_move(&replay, true), *door = last_move(&replay, false);
  mends[1] = drop ? uc_format(puzzle->arena, "give %s a way back", uc_blamed_door(&story, drop)) : NULL;
  mends[2] = door && !drop ? uc_format(puzzle->arena, "let %s cost no key", uc_blamed_door(&story, door)) : NULL;
  for (int i = 0, told = 0; i < 3; i++) {
    if (mends[i]) uc_text_printf(&text, told++ ? ", or %s" : ". To mend it, %s", mends[i]);
  }
  uc_text_char(&text, '.');
  int room = uc_position_room(puzzle, replay.position);
  uc_story_end(&story, room);
  uc_refuse_with(&story, room, &text);
}

// The words of a refusal, and the story of a play that loses: in a sentence for people, and as JSON for editors.
#ifndef UC_PROVE_STORY_H
#define UC_PROVE_STORY_H

#include "base/text.h"
#include "model/skeleton.h"

typedef struct UcStory {
  UcContext *context;
  const UcSkeleton *skeleton;
  UcStrings clauses;
  UcText json;
} UcStory;

UcStory uc_story(UcContext *context, const UcSkeleton *skeleton);

/** A room's name for a message: its node's id in quotes, or else `room 12`. */
const char *uc_quoted_room(UcArena *arena, const UcSkeleton *skeleton, int room);
/** The same, and its node joins the error's `nodes`. In an edited dungeon the room joins its `rooms`. */
const char *uc_blamed_room(UcStory *story, int room);
/** `the one-way door from "a" to "b"`, or the like. */
const char *uc_blamed_door(UcStory *story, const UcLink *link);

void uc_story_take(UcStory *story, int room, const char *key, int count);
void uc_story_open(UcStory *story, const UcLink *link, int from);
void uc_story_drop(UcStory *story, const UcLink *link, int from);
void uc_story_flip(UcStory *story, int room, bool on);
/** The events so far, as "take …, open …". A long story loses its middle. */
const char *uc_story_words(const UcStory *story);
/** Ends the story with the player stuck in a room, and gives it to the coming error. */
void uc_story_end(UcStory *story, int room);

/** Fails with UC_IMPOSSIBLE, pointing at the room's node if it has one. */
_Noreturn void uc_refuse_with(const UcStory *story, int room, UcText *text);
_Noreturn void uc_refuse_idle_lock(UcContext *context, const UcSkeleton *skeleton, const UcLink *link);

#endif

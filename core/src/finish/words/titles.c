#include "finish/words/titles.h"

#include "base/allowance.h"

/** The table for what is most particular about the room, or NULL. */
static const UcLines *titles_for(const UcWriter *writer, const UcRecipe *recipe, const UcPlacedRoom *placed,
                                 const UcRoom *room) {
  const UcNamedLines *rooms = &writer->words->rooms;
  UcStrings tags = placed->template_index < 0 ? (UcStrings){0} : recipe->templates[placed->template_index].tags;
  uc_charge(writer->context, 100 * (int64_t)tags.count);
  const UcLines *lines = uc_find_lines(rooms, room->node);
  if (!lines) lines = uc_find_lines(rooms, room->template_name);
  for (int i = 0; !lines && i < tags.count; i++) lines = uc_find_lines(rooms, tags.items[i]);
  if (!lines) lines = uc_find_lines(rooms, room->tag);
  if (!lines) lines = uc_find_lines(rooms, room->slot);
  return lines ? lines : uc_find_lines(rooms, "*");
}

/** Successive draws go round the table, so that a free title is found if there is one. */
static const UcLine *draw_title(UcWriter *writer, const UcLines *lines, const UcRoom *room, int draw, UcText *title) {
  const UcLine *line = &lines->items[(room->seed + (unsigned)draw) % (unsigned)lines->count];
  *title = uc_begin_text(writer, room->seed, "title", draw);
  uc_write_line(writer, title, "", line);
  return line;
}

static void take_title(UcWriter *writer, const UcLines *lines, UcRoom *room, int draw, UcNames *taken) {
  UcText text;
  const UcLine *line = draw_title(writer, lines, room, draw, &text);
  room->title = uc_keep_text(writer, &text);
  if (room->title) uc_names_add(taken, room->title);
  text.size = 0;
  uc_write_line(writer, &text, "", line->note);
  room->note = uc_keep_text(writer, &text);
  if (room->note) uc_names_add(taken, room->note);
}

/** The first that gives this title, or 0. */
static int draw_of_title(UcWriter *writer, const UcLines *lines, const UcRoom *room, const char *wanted) {
  for (int draw = 1; draw <= UC_TITLE_DRAWS; draw++) {
    UcText title;
    draw_title(writer, lines, room, draw, &title);
    if (uc_same_string(uc_text_string(&title), wanted)) return draw;
  }
  return 0;
}

/** What a table can still give that no room has. Once it has failed to, it isn't asked again. */
typedef enum TitleSupply { NEW_TITLES_AND_NOTES, NEW_TITLES, NOTHING_NEW } TitleSupply;

static int first_free_draw(UcWriter *writer, const UcLines *lines, const UcRoom *room, const UcNames *taken,
                           const UcNames *elsewhere, TitleSupply *supply) {
  for (; *supply != NOTHING_NEW; ++*supply) {
    for (int draw = 1; draw <= UC_TITLE_DRAWS; draw++) {
      UcText title, note = {.arena = taken->arena};
      const UcLine *line = draw_title(writer, lines, room, draw, &title);
      if (uc_names_find(taken, uc_text_string(&title)) >= 0) continue;
      if (elsewhere && uc_names_find(elsewhere, title.data) >= 0) continue;
      if (*supply == NEW_TITLES) return draw;
      uc_write_line(writer, &note, "", line->note);
      // A draw is found again by its title alone, so it must be the first that gives it.
      if (uc_names_find(taken, uc_text_string(&note)) < 0 && draw_of_title(writer, lines, room, title.data) == draw) {
        return draw;
      }
    }
  }
  return 1;
}

void uc_title_rooms(UcWriter *writer, const UcRecipe *recipe, const UcSkeleton *skeleton, UcDungeon *dungeon) {
  const UcNamedLines *rooms = &writer->words->rooms;
  UcNames taken = {.arena = &writer->context->scratch};
  TitleSupply *supplies = UC_NEW(taken.arena, TitleSupply, rooms->names.list.count);
  // The rooms that an edit has kept come first, so a new room takes no title of theirs.
  for (int kept = 1; kept >= 0; kept--) {
    for (int i = 0; i < dungeon->rooms.count; i++) {
      UcRoom *room = &dungeon->rooms.items[i];
      int draw = skeleton->edited ? skeleton->rooms.items[i].title_draw : 0;
      const UcLines *lines = (draw > 0) == kept ? titles_for(writer, recipe, &skeleton->rooms.items[i], room) : NULL;
      if (!lines) continue;
      if (draw > 1) {
        // With a new template, an earlier draw may give the same title, and a share link would name that one.
        UcText title;
        draw_title(writer, lines, room, draw, &title);
        draw = draw_of_title(writer, lines, room, uc_text_string(&title));
      } else if (!kept) {
        draw = first_free_draw(writer, lines, room, &taken, skeleton->titles_in_use, &supplies[lines - rooms->tables]);
      }
      take_title(writer, lines, room, draw, &taken);
    }
  }
}

void uc_recover_title_draws(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon,
                            UcSkeleton *skeleton) {
  if (!recipe->words) return;
  UcWriter writer = uc_writer(context, recipe->words, uc_digest_string(0, dungeon->options.seed));
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcRoom *room = &dungeon->rooms.items[i];
    UcPlacedRoom *placed = &skeleton->rooms.items[i];
    const UcLines *lines = titles_for(&writer, recipe, placed, room);
    placed->title_draw = lines ? draw_of_title(&writer, lines, room, room->title ? room->title : "") : 0;
  }
}

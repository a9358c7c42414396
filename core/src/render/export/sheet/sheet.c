// Which parts a sheet has, and the document around them.
#include "finish/player.h"
#include "render/export/formats.h"
#include "render/export/sheet/battle.h"

enum { ALL_SHEET_PARTS = UC_SHEET_MASTER | UC_SHEET_HANDOUT | UC_SHEET_BATTLE };
enum { MOST_UNASKED_PAGES = 40 }; // of a battle map that prints without being asked for

static const UcPaperSize papers[] = {
    [UC_PAPER_ANY] = {"@page{margin:10mm}@page tile{margin:.3in}", 258, 7, 10},
    [UC_PAPER_A4] = {"@page{size:A4;margin:10mm}@page tile{margin:6mm}", 276, 7, 11},
    [UC_PAPER_LETTER] = {"@page{size:letter;margin:10mm}@page tile{margin:.25in .14in}", 258, 8, 10, true},
};

UcGameSheet uc_game_sheet(const UcExport *job, const UcPaperSize *paper, const UcDungeon *dungeon) {
  UcArena *arena = &job->context->scratch;
  UcGameSheet sheet = {job, arena, paper, uc_scene(arena, dungeon)};
  UcLook *look = &sheet.scene.look;
  *look = uc_plain_look(arena, dungeon, false);
  look->theme = uc_print_theme();
  look->labels = false;
  UcBox bounds = sheet.scene.bounds;
  bool descends = dungeon->start >= 0 && 2 * (sheet.scene.rooms[dungeon->start].level - bounds.z) >= bounds.levels;
  for (int i = 0; i < bounds.levels; i++) {
    int level = bounds.z + (descends ? bounds.levels - 1 - i : i);
    if (uc_on_level(job->frame, level)) UC_PUSH(arena, sheet.levels, level);
  }
  return sheet;
}

static unsigned chosen_parts(const UcExport *job, bool for_players) {
  const UcExportOptions *options = job->options;
  if (options->parts & ~(unsigned)ALL_SHEET_PARTS) uc_fault(job->context, NULL, "A sheet has no such part.");
  if ((unsigned)options->paper > UC_PAPER_LETTER) uc_fault(job->context, NULL, "There is no such paper.");
  if (options->square && !uc_is_utf8(options->square)) uc_fault(job->context, NULL, "A square's length must be UTF-8.");
  if (for_players && options->parts & UC_SHEET_MASTER)
    uc_fault(job->context, NULL, "A player's sheet has no game master's page. Ask for \"handout\" or \"battle\".");
  uc_fail_on_faults(job->context, UC_INVALID);
  return options->parts ? options->parts : ALL_SHEET_PARTS & ~(for_players ? UC_SHEET_MASTER : 0);
}

static void open_document(const UcGameSheet *sheet, const char *language, UcText *out) {
  uc_text_printf(
      out,
      "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none';style-src 'unsafe-inline'\">\n"
      "<title>%s</title>\n",
      uc_html(sheet, language ? language : "en"), uc_sheet_title(sheet));
  uc_put_sheet_stylesheet(sheet->paper, out);
  uc_text_add(out, "<main>\n");
}

/** The stylesheet shows and prints a part only while its box is ticked, which takes no script. */
static void open_part(const char *id, const char *label, bool ticked, UcText *out) {
  uc_text_printf(out,
                 "<input type=\"checkbox\" id=\"print-%s\"%s><label for=\"print-%s\" dir=\"auto\">%s</label>\n"
                 "<section id=\"%s\">\n",
                 id, ticked ? " checked" : "", id, label, id);
}

static const char *provenance(const UcGameSheet *master) {
  const UcDungeon *dungeon = master->scene.dungeon;
  if (!dungeon->options.seed) return NULL;
  const char *seed = uc_format(master->arena, "<bdi>%s</bdi>%s", uc_html(master, dungeon->options.seed),
                               dungeon->options.hq ? ", HQ" : "");
  return uc_say_with(master, "{dungeon}, seed {seed}", uc_html_name(master, dungeon->name ? dungeon->name : "Dungeon"),
                     seed);
}

static void put_battle_part(const UcGameSheet *sheet, const UcBattleMap *map, UcText *out) {
  if (map->pages > UC_MAX_SHEET_PAGES) {
    uc_text_printf(out, "<aside dir=\"auto\">%s</aside>\n",
                   uc_say(sheet, "This dungeon is too large for a battle map."));
  } else if (map->pages) {
    const char *label =
        uc_say_with(sheet, "Print the battle map ({count} pages)", uc_html_number(sheet, map->pages + 1), NULL);
    open_part("battle", label, sheet->job->options->parts || map->pages < MOST_UNASKED_PAGES, out);
    uc_put_battle_map(map, out);
    uc_text_add(out, "</section>\n");
  }
}

void uc_write_sheet(const UcExport *job, UcText *out) {
  const UcDungeon *dungeon = job->dungeon;
  bool for_players = job->options->player || dungeon->for_players;
  unsigned parts = chosen_parts(job, for_players);
  const UcPaperSize *paper = &papers[job->options->paper];
  UcGameSheet master = uc_game_sheet(job, paper, dungeon), players = master;
  UcRoomKey key = {0};
  if (!for_players) {
    players = uc_game_sheet(job, paper, uc_player_version(master.arena, dungeon).dungeon);
    key = uc_room_key(&master);
  }
  UcBattleMap battle = {0};
  if (parts & UC_SHEET_BATTLE) uc_add_battle_pieces(&battle, players, NULL);
  if (parts & UC_SHEET_BATTLE && !for_players) uc_add_secret_pieces(&battle, &master);
  if (battle.pages > UC_MAX_SHEET_PAGES && job->options->parts) {
    uc_fail(job->context, UC_LIMIT, NULL,
            "The battle map would take more than the limit of %d pages. Choose one level, or leave that part out.",
            UC_MAX_SHEET_PAGES);
  }

  open_document(parts & UC_SHEET_MASTER ? &master : &players, dungeon->language, out);
  if (parts & UC_SHEET_MASTER) {
    open_part("master", uc_say(&master, "Print the game master’s page"), true, out);
    uc_put_map_pages(&master, key, provenance(&master), out);
    uc_text_add(out, "</section>\n");
  }
  if (parts & UC_SHEET_HANDOUT) {
    open_part("handout", uc_say(&players, "Print the player’s handout"), true, out);
    uc_put_map_pages(&players, (UcRoomKey){0}, NULL, out);
    uc_text_add(out, "</section>\n");
  }
  put_battle_part(&players, &battle, out);
  uc_text_add(out, "</main>\n</html>\n");
}

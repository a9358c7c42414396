// The room graph for Graphviz. Ids are generated, and users' text goes only into quoted labels.
#include "render/draw/key_marks.h"
#include "render/export/formats.h"
#include "render/export/plain.h"

enum { LONGEST_RUN = 1000 }; // Graphviz refuses a very long string unless line continuations break it up.

static void add_escaped(UcText *out, UcArena *scratch, const char *text) {
  int run = 0;
  for (const char *at = uc_plain(scratch, text); *at; at++) {
    if (++run > LONGEST_RUN && ((unsigned char)*at & 0xc0) != 0x80) {
      uc_text_add(out, "\\\n");
      run = 0;
    }
    if (*at == '"' || *at == '\\') uc_text_char(out, '\\');
    uc_text_char(out, *at);
    if (*at == '&') uc_text_add(out, "amp;");
  }
}

static const char *room_style(const UcDungeon *dungeon, int room) {
  if (room == dungeon->start) return ", fillcolor=\"#cfe8cf\", peripheries=2";
  if (room == dungeon->goal) return ", fillcolor=\"#f3cfc8\", peripheries=2";
  return dungeon->rooms.items[room].critical ? ", fillcolor=\"#f5e9c8\"" : "";
}

static void add_room(UcText *out, UcArena *scratch, const UcDungeon *dungeon, int index, UcInts keys) {
  const UcRoom *room = &dungeon->rooms.items[index];
  uc_text_printf(out, "  r%d [label=\"", index);
  add_escaped(out, scratch, room->node ? room->node : uc_format(scratch, "room %d", index));
  const char *details[] = {room->slot, room->template_name};
  for (int i = 0; i < 2; i++) {
    if (!details[i]) continue;
    uc_text_add(out, "\\n");
    add_escaped(out, scratch, details[i]);
  }
  for (int i = 0; i < keys.count; i++) {
    char letters[UC_KEY_LETTERS_SIZE];
    uc_text_printf(out, "\\nkey %s: ", uc_key_letters(keys.items[i], letters));
    add_escaped(out, scratch, dungeon->keys.items[keys.items[i]].name);
  }
  uc_text_printf(out, "\"%s];\n", room_style(dungeon, index));
}

static void add_lock(UcText *out, const UcDungeon *dungeon, const UcLink *link) {
  uc_text_add(out, " [penwidth=2, label=\" locked");
  for (int i = 0; i < link->keys.count; i++) {
    char letters[UC_KEY_LETTERS_SIZE];
    uc_text_printf(out, "%s%s", i ? "\\n+ " : " ", uc_key_letters(link->keys.items[i], letters));
  }
  unsigned colour = link->keys.count ? uc_key_colour(dungeon, link->keys.items[0]) : 0;
  uc_text_printf(out, "\", color=\"#%06x\", fontcolor=\"#%06x\"]", colour, colour);
}

static void add_dot_edge(UcText *out, const UcDungeon *dungeon, const UcLink *link) {
  uc_text_printf(out, "  r%d -> r%d", link->a, link->b);
  switch (link->kind) {
  case UC_OPEN: break;
  case UC_LOCKED: add_lock(out, dungeon, link); break;
  case UC_ONE_WAY: uc_text_add(out, " [dir=forward]"); break;
  case UC_SHORTCUT: uc_text_add(out, " [dir=forward, style=dotted, label=\" shortcut\"]"); break;
  case UC_HIDDEN: uc_text_add(out, " [style=dashed, label=\" hidden\"]"); break;
  }
  uc_text_add(out, ";\n");
}

void uc_write_dot(const UcExport *job, UcText *out) {
  const UcDungeon *dungeon = job->dungeon;
  UcArena *scratch = &job->context->scratch;
  UcInts *keys_in = UC_NEW(scratch, UcInts, dungeon->rooms.count);
  for (int key = 0; key < dungeon->keys.count; key++) {
    int room = dungeon->keys.items[key].room;
    if (room >= 0) UC_PUSH(scratch, keys_in[room], key);
  }

  uc_text_add(out, "digraph dungeon {\n  graph [fontname=\"Helvetica\", labelloc=t, label=\"");
  add_escaped(out, scratch, uc_dungeon_caption(scratch, dungeon));
  uc_text_add(out, "\"];\n"
                   "  node [fontname=\"Helvetica\", shape=box, style=\"rounded,filled\", fillcolor=white];\n"
                   "  edge [fontname=\"Helvetica\", dir=none];\n");
  for (int i = 0; i < dungeon->rooms.count; i++) add_room(out, scratch, dungeon, i, keys_in[i]);
  for (int i = 0; i < dungeon->links.count; i++) add_dot_edge(out, dungeon, &dungeon->links.items[i]);
  uc_text_add(out, "}\n");
}

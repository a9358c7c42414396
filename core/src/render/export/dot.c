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

static void add_dot_key(UcText *out, UcArena *scratch, const UcLockMarks *marks, const char *lead, int mark) {
  char letters[UC_KEY_LETTERS_SIZE];
  uc_text_printf(out, "\\n%s %s: ", lead, uc_key_letters(mark, letters));
  add_escaped(out, scratch, uc_mark_name(marks, mark));
}

static void add_room(UcText *out, UcArena *scratch, const UcLockMarks *marks, int index, UcInts keys) {
  const UcDungeon *dungeon = marks->dungeon;
  const UcRoom *room = &dungeon->rooms.items[index];
  uc_text_printf(out, "  r%d [label=\"", index);
  add_escaped(out, scratch, room->node ? room->node : uc_format(scratch, "room %d", index));
  const char *details[] = {room->slot, room->template_name,
                           room->switch_name ? uc_format(scratch, "switch: %s", room->switch_name) : NULL,
                           room->optional ? "optional" : NULL};
  for (size_t i = 0; i < sizeof details / sizeof *details; i++) {
    if (!details[i]) continue;
    uc_text_add(out, "\\n");
    add_escaped(out, scratch, details[i]);
  }
  for (int i = 0; i < keys.count; i++) {
    const UcKey *key = &dungeon->keys.items[keys.items[i]];
    add_dot_key(out, scratch, marks,
                key->held    ? "holding"
                : key->spent ? "spent key"
                             : "key",
                marks->of_key[keys.items[i]]);
  }
  uc_text_printf(out, "\"%s%s];\n", room_style(dungeon, index),
                 room->optional ? ", style=\"rounded,filled,dashed\"" : "");
}

static void add_dot_needs(UcText *out, UcMarkNeeds needs) {
  for (int i = 0; i < needs.count; i++) {
    char letters[UC_KEY_LETTERS_SIZE];
    uc_text_printf(out, "%s%s", i ? "\\n+ " : " ", uc_key_letters(needs.items[i].mark, letters));
    if (needs.items[i].count > 1) uc_text_printf(out, " x%d", needs.items[i].count);
  }
}

static void add_dot_label(UcText *out, UcArena *scratch, const UcLockMarks *marks, int index) {
  static const char *const words[UC_LINK_KINDS] = {[UC_OPEN] = "",
                                                   [UC_LOCKED] = " locked",
                                                   [UC_ONE_WAY] = " one way",
                                                   [UC_HIDDEN] = " hidden",
                                                   [UC_SHORTCUT] = " shortcut"};
  const UcLink *link = &marks->dungeon->links.items[index];
  uc_text_printf(out, "label=\"%s", words[link->kind]);
  add_dot_needs(out, marks->needs[index].forth);
  if (link->back_keys.count) uc_text_add(out, "\\n back with");
  add_dot_needs(out, marks->needs[index].back);
  for (int i = 0; i < link->when.count; i++) {
    uc_text_add(out, i || link->kind != UC_OPEN ? "\\n " : " ");
    add_escaped(out, scratch, link->when.items[i].name);
    uc_text_add(out, link->when.items[i].on ? " on" : " off");
  }
  uc_text_char(out, '"');
  if (link->kind != UC_LOCKED && !link->keys.count && !link->when.count) return;
  unsigned colour = uc_link_colour(marks, index, 0);
  uc_text_printf(out, ", color=\"#%06x\", fontcolor=\"#%06x\"", colour, colour);
}

static void add_dot_edge(UcText *out, UcArena *scratch, const UcLockMarks *marks, int index) {
  static const char *const styles[UC_LINK_KINDS] = {[UC_OPEN] = "",
                                                    [UC_LOCKED] = "penwidth=2, ",
                                                    [UC_ONE_WAY] = "dir=forward, ",
                                                    [UC_HIDDEN] = "style=dashed, ",
                                                    [UC_SHORTCUT] = "dir=forward, style=dotted, "};
  const UcLink *link = &marks->dungeon->links.items[index];
  uc_text_printf(out, "  r%d -> r%d", link->a, link->b);
  if (link->kind == UC_ONE_WAY && uc_is_plain_link(link)) {
    uc_text_add(out, " [dir=forward]");
  } else if (link->kind != UC_OPEN || link->when.count) {
    uc_text_printf(out, " [%s", styles[link->kind]);
    add_dot_label(out, scratch, marks, index);
    uc_text_char(out, ']');
  }
  uc_text_add(out, ";\n");
}

void uc_write_dot(const UcExport *job, UcText *out) {
  const UcDungeon *dungeon = job->dungeon;
  UcArena *scratch = &job->context->scratch;
  UcLockMarks marks = uc_lock_marks(scratch, dungeon);
  UcInts *keys_in = UC_NEW(scratch, UcInts, dungeon->rooms.count);
  for (int key = 0; key < dungeon->keys.count; key++) {
    int room = dungeon->keys.items[key].held ? dungeon->start : dungeon->keys.items[key].room;
    if (room >= 0) UC_PUSH(scratch, keys_in[room], key);
  }

  uc_text_add(out, "digraph dungeon {\n  graph [fontname=\"Helvetica\", labelloc=t, label=\"");
  add_escaped(out, scratch, uc_dungeon_caption(scratch, dungeon));
  uc_text_add(out, "\"];\n"
                   "  node [fontname=\"Helvetica\", shape=box, style=\"rounded,filled\", fillcolor=white];\n"
                   "  edge [fontname=\"Helvetica\", dir=none];\n");
  for (int i = 0; i < dungeon->rooms.count; i++) add_room(out, scratch, &marks, i, keys_in[i]);
  for (int i = 0; i < dungeon->links.count; i++) add_dot_edge(out, scratch, &marks, i);
  if (dungeon->entrance.width) {
    uc_text_printf(out, "  outside [shape=plaintext, style=\"\"];\n  outside -> r%d [dir=forward, label=\" %s\"];\n",
                   dungeon->start, uc_side_names[dungeon->entrance.side]);
  }
  uc_text_add(out, "}\n");
}

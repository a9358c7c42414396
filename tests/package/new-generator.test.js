// A generator needs a folder of its own and one line in the list, and then works with all the rest.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/shell.js';
import { output, scratchFolder } from '../support/scratch.js';

const LIST = 'generate/generators/list.h';

const generator = `
  #include "config/read.h"
  #include "model/job.h"

  static void *read_row(UcContext *context, UcRecipe *recipe, const UcJson *settings, bool chosen) {
    uc_read_object(context, settings, "rooms");
    return uc_new_ints(&context->keep, 1, uc_read_int(context, uc_field(settings, "rooms"), 2, 99, 3));
  }

  /** Rooms of 3 by 3 cells, side by side. */
  static UcSkeleton build_row(UcJob *job) {
    static UcBox square = {0, 0, 0, 3, 3, 1};
    UcArena *keep = &job->context->keep;
    UcSkeleton row = {.goal = *(const int *)job->recipe->settings - 1};
    for (int i = 0; i <= row.goal; i++) {
      UC_PUSH(keep, row.rooms, (UcPlacedRoom){.pool = -1, .placed = true, .template_index = -1,
                                              .origin = {3 * i}, .shape = {&square, 1}});
      UcDoor west = {{3 * i, 1}, UC_WEST, 1, -1}, east = {{3 * i - 1, 1}, UC_EAST, 1, -1};
      if (i) UC_PUSH(keep, row.links, (UcLink){i - 1, i, .doors = {east, west}});
    }
    return row;
  }

  const UcGenerator uc_row_generator = {.name = "row", .read = read_row, .build = build_row};`;

const program = String.raw`
  #include <stdio.h>
  #include <string.h>
  #include <undercroft/link.h>

  static const char *json(const UcDungeon *dungeon) { return uc_buffer_data(uc_dungeon_to_json(dungeon, NULL)); }

  int main(int count, char **arguments) {
    UcError *error = NULL;
    UcRecipe *recipe = uc_compile(arguments[1], strlen(arguments[1]), NULL, &error);
    if (!recipe) return puts(uc_error_message(error)) < 0;
    const UcDungeon *made = uc_generate(recipe, NULL, NULL);
    const char *link = uc_buffer_data(uc_link_make(recipe, made, NULL, 0, NULL));
    return printf("[%s,%s,%s]", json(made), json(uc_link_read(link, strlen(link), NULL, NULL)->dungeon),
                  json(uc_dungeon_from_json(json(made), strlen(json(made)), NULL, NULL))) < 0;
  }`;

test('a fifth generator gets locks, the proof, passes, share links and files', () => {
  const source = join(root, 'core/src');
  const cwd = scratchFolder({
    'generate/generators/row/row.c': generator,
    [LIST]: `${readFileSync(join(source, LIST), 'utf8')}UC_GENERATOR(row)\n`,
    'main.c': program,
  });
  // Only the file that includes the list is compiled again. It takes the place of the library's.
  const files = ['main.c', 'generate/generators/row/row.c', join(source, 'generate/pipeline.c')];
  const libraries = [join(root, 'build/release/core/libundercroft.a'), '-lcjson', '-lm'];
  output(['cc', '-I.', `-I${source}`, `-I${root}/core/include`, ...files, ...libraries, '-o', 'game'], { cwd });
  const run = (config) => output([join(cwd, 'game'), JSON.stringify({ generator: 'row', ...config })]);

  const passes = [{ type: 'scatter', table: 'crate', count: 1 }];
  const [made, shared, reread] = JSON.parse(run({ row: { rooms: 6 }, locks: { count: 2 }, passes }));
  assert.deepEqual([made.generator, made.rooms.length, made.keys.length, made.entities.length], ['row', 6, 2, 6]);
  assert.equal(made.mainPath.at(-1), 5);
  assert.deepEqual(shared, made);
  assert.deepEqual(reread, made);
  assert.match(run({ row: { room: 6 } }), /Unknown field "room"/);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { parseConfig } from '../../web/config/parse.js';
import { rewrite } from '../../web/config/rewrite.js';
import { settingsFor } from '../../web/panels/common-settings.js';
import { DIALS } from '../../web/panels/dials.js';
import { dice } from '../support/random-config.js';
import { moved, movesFor } from '../support/sliders.js';

const undercroft = await load();

/** Fails unless one of three seeds gives a dungeon after the moves, both with and without HQ. */
function assertGenerates(name, moves) {
  const recipe = undercroft.compile(moved(undercroft.preset(name), ...moves));
  for (const hq of [false, true]) {
    const errors = [];
    for (let seed = 1; seed <= 3 && errors.length === seed - 1; seed++) {
      try {
        recipe.generate({ seed, hq });
      } catch (error) {
        errors.push(error.message);
      }
    }
    assert.ok(errors.length < 3, `${name}${hq ? ', HQ' : ''}: ${moves.join('; ')}: ${errors[0]}`);
  }
}

for (const name of undercroft.presets) {
  const preset = undercroft.preset(name);

  test(`${name}: no slider only gives errors, at its ends or between them`, () => {
    for (const move of movesFor(preset)) assertGenerates(name, [move]);
    for (const { label, kind, least = 0, most = 1 } of settingsFor(preset)) {
      if (kind === 'switch' || kind === 'chance') continue;
      for (const share of [0.1, 0.2, 0.5]) assertGenerates(name, [[label, Math.round(least + share * (most - least))]]);
    }
  });

  test(`${name}: nor do several at their ends, in any order`, () => {
    const ends = DIALS.map(({ label, stops }) => [0, stops.length - 1].map((stop) => [label, stop]));
    for (let bits = 0; bits < 8; bits++)
      assertGenerates(
        name,
        ends.map((pair, dial) => pair[(bits >> dial) & 1]),
      );
    const [{ list, pick }, moves] = [dice(1), movesFor(preset)];
    for (let round = 0; round < 20; round++)
      assertGenerates(
        name,
        list(2, 6, () => pick(moves)),
      );
  });

  test(`${name}: Size, Levels and Locks read their places back, and give the preset's text again`, () => {
    const original = undercroft.presetText(name);
    const move = (text, dial, stop) => rewrite(text, (config) => dial.move(config, stop, preset));
    for (const dial of DIALS) {
      assert.ok(!dial.barred?.(preset));
      let text = original;
      for (const stop of dial.stops.keys()) {
        text = move(text, dial, stop);
        assert.equal(dial.at(JSON.parse(text)), stop, dial.label);
      }
      assert.equal(move(text, dial, dial.at(preset)), original, dial.label);
    }
  });
}

test('the dials leave nothing behind in a config of your own', () => {
  for (const config of [{ generator: 'cyclic' }, { generator: 'cyclic', layout: { frame: [0, 0, 0, 61, 43, 1] } }]) {
    const changed = structuredClone(config);
    for (const dial of DIALS) dial.move(changed, dial.stops.length - 1);
    assert.ok(undercroft.compile(changed).generate({ seed: 1 }).rooms.length >= 50);
    for (const dial of DIALS) dial.move(changed, dial.at(config));
    assert.deepEqual(changed, config);
  }
});

test('Levels is barred for a graph that names its own', () => {
  assert.ok(DIALS[1].barred(undercroft.preset('tower@1')));
});

test('the dials have a place for whatever is typed', () => {
  for (const value of ['{}', '[{}]', 'null', '"x"', '-1']) {
    const cyclic = `{ "cycles": { "twoKeys": ${value} }, "minorCycles": { "count": ${value}, "lockChance": ${value} } }`;
    const config = parseConfig(`{ "generator": "cyclic", "cyclic": ${cyclic}, "size": ${value},
      "lockDifficulty": ${value}, "locks": { "kinds": ${value} }, "layout": { "levels": { "count": ${value} } } }`);
    assert.ok(settingsFor(config).length);
    for (const dial of DIALS)
      assert.ok(dial.between?.(config) || dial.stops[dial.at(config)], `${dial.label}: ${value}`);
  }
});

test('sliders whose ends conflict give way to each other, in either order', () => {
  for (const [name, ...moves] of [
    ['temple', ['Minor cycles', 12], ['Rooms', 8]],
    ['temple', ['Minor cycles', 12], ['Grid', 4]],
    ['temple', ['Minor cycles', 12], ['Locked minor cycles', 1]],
    ['cave', ['Grid', 4], ['Hidden shortcut', 1], ['Locked minor cycles', 1]],
    ['cave', ['Minor cycles', 12], ['Levels', 2]],
    ['tower', ['Rooms', 300], ['Clearance', 2]],
    ['tower', ['Rooms', 5], ['Levels', 4]],
    ['gauntlet', ['Connectors in a section', 6], ['Clearance', 2]],
    ['tower', ['Rooms', 5], ['Corridor length', 12], ['Levels', 2]],
    ['gauntlet', ['Size', 4], ['Rooms in a section', 1], ['Levels', 3]],
    ['gauntlet', ['Levels', 4], ['Size', 5], ['Connectors in a section', 6]],
    ['forest', ['Added locks', 6], ['Size', 0]],
    ['roguelike', ['Rooms', 300], ['Size', 5]],
  ]) {
    assertGenerates(name, moves);
    assertGenerates(name, moves.toReversed());
  }
});

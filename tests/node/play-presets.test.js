import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { picker, randomMove, win } from '../support/play.js';

const undercroft = await load();
// PLAY_SEEDS=1000 is the full sweep, which takes about two minutes.
const SEEDS = Number(process.env.PLAY_SEEDS ?? 100);
const MOST_MOVES = 2_000_000;

function replayWalkthrough(run, { walkthrough }) {
  const found = [];
  let step = 0;
  run.on('keyFound', ({ key }) => found.push([step, key]));
  win(run, (next) => (step = next));
  assert.ok(run.isCleared());
  for (const event of walkthrough.filter((event) => 'found' in event)) {
    assert.ok(found.some(([at, key]) => at === event.step && key === event.found));
  }
}

for (const preset of undercroft.presets) {
  test(`${preset}: on ${SEEDS} seeds the walkthrough wins, and so does a random player`, (t) => {
    const recipe = undercroft.compile(undercroft.preset(preset));
    let total = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const dungeon = recipe.generate({ seed });
      const text = JSON.stringify(dungeon);
      replayWalkthrough(undercroft.play(text), dungeon);
      const [run, pick] = [undercroft.play(text), picker(seed)];
      for (let moves = 0; !run.isCleared(); moves++, total++) {
        assert.ok(moves < MOST_MOVES, `seed ${seed} does not finish`);
        randomMove(run, pick);
      }
    }
    t.diagnostic(`${Math.round(total / SEEDS)} random moves on average`);
  });
}

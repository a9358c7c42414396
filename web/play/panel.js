// The words around the map: the side panel, and the display that lies over the map.

import { button, counted, section } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { keyBadge, switchBadge } from '../ui/keys.js';
import { FULL_HEARTS, GOLD } from './adventure.js';
import { keysInWords, wayInWords } from './words.js';

/** @import { Adventure } from './adventure.js' */
/** @import { Game, Question } from './game.js' */
/** @import { Journey } from './journey.js' */
/** @import { Campaign } from './types.js' */

const VERBS = { exit: 'Take the exit', landmark: 'Descend', portal: 'Enter the portal' };
const WALKS = { exit: 'Go to the exit', landmark: 'Go to the way down', portal: 'Go to the portal' };
const KEYS = [
  ['Arrows, WASD', 'walk, strike a foe, open a chest'],
  ['Space', 'fight, take stairs, use what is here'],
  ['1 to 9', 'walk through that door'],
  ['U', 'spend a key on the door beside you'],
  ['E', 'flip the room’s switch'],
  ['F', 'search the room for secret doors'],
  ['PgUp, PgDn', 'stairs up, stairs down'],
  ['Tap', 'walk there'],
];

/** @param {Adventure} adventure @param {number} index */
function roomName({ dungeon }, index) {
  const { title, node, template } = dungeon.rooms[index];
  return title ?? node ?? template ?? `room ${index}`;
}

/** What Space would do, or null. @param {Adventure} adventure */
function actionLabel(adventure) {
  const { hero, run } = adventure;
  const feature = adventure.feature(adventure.room);
  const stairs = adventure.stairs();
  if (run.isOver()) return null;
  if (adventure.foesAtHand.length) return 'Fight';
  const usable = feature?.kind === 'exit' && run.isCleared() ? null : feature;
  if (usable && adventure.featureUnderfoot())
    return adventure.isRealm ? 'Go back through the portal' : VERBS[usable.kind];
  if (stairs) return `Go ${stairs}`;
  return hero.foes.length ? 'Back to the fight' : usable && WALKS[usable.kind];
}

/** @param {Adventure} adventure */
function belongings({ run, purse, dungeon, hero }) {
  const keys = Object.entries(run.keyCounts()).map(([name, count]) => {
    const key = dungeon.keys.findIndex((other) => other.name === name);
    const counts = count > 1 || dungeon.keys[key].spent;
    return h('span', { class: 'play-pill' }, keyBadge(key, dungeon), counts ? `${name} × ${count}` : name);
  });
  const on = run.switchesOn();
  const switches = [...new Set(hero.seen.flatMap((room) => dungeon.rooms[room].switch ?? []))]
    .sort()
    .map((name) =>
      h(
        'span',
        { class: 'play-pill' },
        switchBadge(name, dungeon, on.includes(name)),
        `${name}: ${on.includes(name) ? 'on' : 'off'}`,
      ),
    );
  const items = Object.entries(purse.items()).map(([item, count]) =>
    h('span', { class: 'play-pill' }, item === GOLD || count > 1 ? `${count} ${item}` : item),
  );
  return [...items, ...keys, ...switches];
}

/** @param {Game} game @param {Question} question */
export function questionCard(game, { text, answer }) {
  // If a double click raised the question, its second click must not answer it.
  const reply = (/** @type {boolean} */ agreed) => (/** @type {MouseEvent} */ event) =>
    event.detail > 1 || game.answer(agreed);
  return h(
    'div',
    { class: 'play-card play-question', role: 'alertdialog', 'aria-label': text, tabindex: -1, 'data-key': 'question' },
    h('p', {}, text),
    h(
      'div',
      { class: 'row' },
      h('button', { class: 'button primary', 'data-key': 'no', onclick: reply(false) }, 'Keep playing'),
      h('button', { class: 'button', 'data-key': 'yes', onclick: reply(true) }, answer),
    ),
  );
}

/** @param {Game} game @param {Journey} journey */
function victory(game, journey) {
  const { run } = journey;
  const { steps, falls, rooms, allRooms, secrets, allSecrets } = journey.tally();
  const tally = [
    counted(steps, 'step'),
    `${rooms} of ${allRooms} rooms`,
    allSecrets > 0 && `${secrets} of ${allSecrets} secrets`,
    `${run.items()[GOLD] ?? 0} gold`,
    counted(falls, 'fall'),
  ];
  return h(
    'div',
    { class: 'play-card play-victory' },
    h('h2', {}, 'Dungeon cleared'),
    h('p', {}, tally.filter(Boolean).join(' · ')),
    h(
      'div',
      { class: 'row' },
      game.campaign
        ? button('To the world map', () => game.showWorld(true), { kind: 'primary' })
        : button('Play again', () => game.askToRestart(), { kind: 'primary' }),
      !run.isOver() && button('Keep exploring', () => game.dismissVictory()),
    ),
  );
}

/** The buttons for what only the player's own choice does, one at a time so that they fit on a phone. @param {Game} game @param {Adventure} adventure */
function choices(game, adventure) {
  const door = adventure.doorToUnlock();
  const name = !door && !adventure.foesAtHand.length && adventure.dungeon.rooms[adventure.room].switch;
  // The second click of a double click may land on this button as it appears.
  const unlock = (/** @type {MouseEvent} */ event) => event.detail > 1 || game.unlock();
  return [
    door &&
      h(
        'button',
        { class: 'button primary', 'data-key': 'unlock', onclick: unlock },
        `Use ${keysInWords(door.cost)}`,
        h('kbd', {}, 'U'),
      ),
    name &&
      h(
        'button',
        { class: 'button', 'data-key': 'flip', onclick: () => game.flip() },
        `Turn ${name} ${adventure.run.switchesOn().includes(name) ? 'off' : 'on'}`,
        h('kbd', {}, 'E'),
      ),
  ];
}

/** @param {Game} game @param {Adventure} adventure */
export function display(game, adventure) {
  const { hero, run } = adventure;
  const action = actionLabel(adventure);
  return [
    h(
      'div',
      {
        class: 'play-status',
        'data-cell': String(hero.at),
        'data-room': adventure.room,
        'data-foes': hero.foes.length,
      },
      h(
        'span',
        { class: 'play-pill play-hearts', role: 'img', 'aria-label': `${hero.hearts} of ${FULL_HEARTS} hearts` },
        '♥'.repeat(hero.hearts),
        h('i', {}, '♥'.repeat(FULL_HEARTS - hero.hearts)),
      ),
      belongings(adventure),
    ),
    game.celebrating && game.journey
      ? !game.question && victory(game, game.journey)
      : !run.isOver() &&
        !game.question &&
        h(
          'div',
          { class: 'play-actions' },
          action && button(action, () => game.act(), { kind: 'primary', 'data-key': 'act' }),
          choices(game, adventure),
          button('Search', () => game.search()),
        ),
  ];
}

/** @param {Game} game @param {Adventure} adventure */
function doors(game, adventure) {
  return adventure.exits().map((exit, place) => {
    const { link, side, room, verdict } = exit;
    const beyond = adventure.hero.seen.includes(room) ? roomName(adventure, room) : 'unexplored';
    const note = verdict.ok
      ? wayInWords(adventure.dungeon.links[link].kind, adventure.run.checkLink(link, room))
      : adventure.explain({ ...verdict, link });
    return h(
      'button',
      {
        class: 'button play-door',
        'data-key': `door-${place}`,
        'data-room': room,
        'aria-disabled': !verdict.ok && verdict.code !== 'needsUnlock',
        onclick: () => game.takeExit(exit),
      },
      h('kbd', {}, place + 1),
      h('span', {}, `${side}: ${beyond}`, note && h('small', {}, note)),
    );
  });
}

/** @param {Game} game @param {Adventure} adventure */
function whereabouts(game, adventure) {
  const { run, dungeon } = adventure;
  const area = run.area();
  const cleared = run.states().filter((state) => state === 'cleared').length;
  return section(
    `${dungeon.title ?? dungeon.name ?? 'Dungeon'} · ${roomName(adventure, adventure.room)}`,
    h(
      'div',
      { class: 'row' },
      dungeon.title && dungeon.name && h('span', { class: 'chip' }, dungeon.name),
      h('span', { class: 'chip' }, `${cleared} of ${dungeon.rooms.length} rooms cleared`),
      area && game.campaign && !adventure.isRealm && h('span', { class: 'chip' }, `level ${area.level}`),
      area?.modifiers.map(({ name }) => h('span', { class: 'chip' }, name)),
    ),
    !run.isOver() && h('div', { class: 'play-doors', role: 'group', 'aria-label': 'Doors' }, doors(game, adventure)),
  );
}

/** @param {Campaign} campaign */
function campaignNotes(campaign) {
  const { name, domains } = campaign.map;
  const freed = campaign.liberatedDomains().map((domain) => domains?.[domain].name ?? domain);
  return section(
    name ?? 'Campaign',
    h('p', { class: 'note' }, 'Pick a place. Clearing it opens the roads beyond, and a ♛ frees its whole domain.'),
    freed.length > 0 && h('p', {}, `Liberated: ${freed.join(', ')}.`),
  );
}

/** @param {Game} game @param {(campaign: boolean) => void} choose */
export function sidePanel(game, choose) {
  const { adventure, campaign, atWorldMap } = game;
  const lines = game.log.map((line) => h('li', {}, line));
  const help = KEYS.flatMap(([keys, does]) => [h('dt', {}, keys), h('dd', {}, does)]);
  return [
    section(
      'Play',
      h(
        'div',
        { class: 'row play-modes' },
        button('This dungeon', () => choose(false), { 'aria-pressed': !campaign }),
        button('Campaign', () => choose(true), { 'aria-pressed': Boolean(campaign) }),
      ),
      h(
        'div',
        { class: 'row' },
        campaign?.run && button(atWorldMap ? 'Back to the dungeon' : 'World map', () => game.showWorld(!atWorldMap)),
        button('Start over', () => game.askToRestart(), { kind: 'quiet' }),
      ),
    ),
    adventure && !atWorldMap ? whereabouts(game, adventure) : campaign && campaignNotes(campaign),
    lines.length > 0 && section('Log', h('ol', { class: 'play-log' }, lines)),
    section('Controls', h('dl', { class: 'play-help' }, help)),
  ];
}

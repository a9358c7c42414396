// The bar of tools for what is selected, and the menu that one of them has open.
import * as commands from './commands.js';
import { h, icon } from './dom.js';
import { addMenu, doorKeysMenu, keysMenu, moreMenu, templateMenu } from './menus.js';
import { DOOR_KINDS, nameOfRooms } from './words.js';

/** @import { Desk } from './desk.js' */
/** @import { Child } from './dom.js' */

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {import('./dom.js').IconName} icon
 * @property {string} [key] Its shortcut.
 * @property {(desk: Desk) => unknown} [act]
 * @property {(desk: Desk) => Child[]} [menu]
 * @property {boolean} [pressed]
 * @property {boolean} [off]
 */

/** What a menu keeps from the middle of the selection. */
const CLEAR_PIXELS = 40;

/** @type {Tool} */
const SEVERAL = { label: 'Select several', icon: 'several', key: 'M', act: commands.selectSeveral };

/**
 * @param {Desk} desk
 * @returns {(Tool | false)[][]}
 */
function roomTools({ rooms, recipe }) {
  const one = rooms.length === 1;
  const hasTemplates = Object.values(recipe.pools()).some((names) => names.length);
  return [
    [
      { label: 'Turn', icon: 'turn', key: 'T', act: commands.turn },
      one && hasTemplates && { label: 'Swap the template', icon: 'template', key: 'S', menu: templateMenu },
      { label: 'Re-roll', icon: 'dice', key: 'R', act: commands.reroll },
    ],
    [
      one && { label: 'Add rooms', icon: 'add', key: 'A', menu: addMenu },
      rooms.length <= 2 && { label: 'Join', icon: 'join', key: 'J', act: commands.startJoining },
      one && { label: 'Keys', icon: 'key', key: 'K', menu: keysMenu },
    ],
    [
      { label: 'Delete', icon: 'trash', key: 'Delete', act: commands.remove },
      { label: 'More', icon: 'more', menu: moreMenu },
    ],
  ];
}

/**
 * @param {Desk} desk
 * @returns {(Tool | false)[][]}
 */
function doorTools(desk) {
  const { kind } = commands.doorFields(desk);
  const kinds = /** @type {(typeof kind)[]} */ (Object.keys(DOOR_KINDS));
  const hasDirection = kind === 'oneWay' || kind === 'shortcut';
  return [
    kinds.map((each) => ({
      label: `${DOOR_KINDS[each]} door`,
      icon: each,
      pressed: each === kind,
      act: () => commands.setDoorKind(desk, each),
    })),
    [
      { label: 'Keys', icon: 'key', key: 'K', menu: doorKeysMenu },
      hasDirection && { label: 'Turn round', icon: 'reverse', key: 'T', act: commands.turnDoorRound },
      { label: 'Wall up', icon: 'wall', key: 'Delete', act: commands.wallUp },
    ],
  ];
}

/**
 * @param {Desk} desk
 * @returns {Tool[]}
 */
const historyTools = (desk) => [
  { label: 'Undo', icon: 'undo', off: !desk.past.length, act: () => desk.travel('undo') },
  { label: 'Redo', icon: 'redo', off: !desk.future.length, act: () => desk.travel('redo') },
];

/**
 * Moves the focus among some controls, by arrows.
 * @param {KeyboardEvent} event
 * @param {string[]} keys Those for back and for forward.
 */
function rove(event, keys) {
  const controls = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll('button')];
  const from = controls.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  if (from < 0 || !keys.includes(event.key)) return;
  event.preventDefault();
  controls.at((from + (event.key === keys[0] ? -1 : 1)) % controls.length)?.focus();
}

export class Toolbar {
  element = h('div', { class: 'bar', role: 'toolbar', 'aria-label': 'Edit the map' });
  menu = h('div', { class: 'menu', role: 'group', hidden: '' });
  /** @type {Map<Tool, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {HTMLElement | null} What had the focus when the menu was opened. */
  #opener = null;
  /** @type {unknown[]} What the tools were made for. */
  #made = [];
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.element.addEventListener('keydown', (event) => rove(event, ['ArrowLeft', 'ArrowRight']));
    this.menu.addEventListener('keydown', (event) => rove(event, ['ArrowUp', 'ArrowDown']));
    // An item that is refused leaves the dungeon as it was, and the menu must not hide why.
    this.menu.addEventListener(
      'click',
      ({ target }) => /** @type {Element} */ (target).closest('button') && this.closeMenu(),
    );
  }

  draw() {
    const desk = this.#desk;
    const now = [desk.dungeon, desk.rooms, desk.link, desk.question];
    if (now.every((part, i) => part === this.#made[i])) return;
    this.#made = now;
    this.closeMenu();
    const focused = this.element.querySelector(':focus');
    this.#buttons.clear();
    this.element.replaceChildren(...this.#parts().flatMap((part) => part || []));
    this.element.style.setProperty('--tools', String(this.#buttons.size));
    if (!focused) return;
    const heir = [...this.#buttons.values()].find(({ ariaLabel }) => ariaLabel === focused.ariaLabel);
    (heir ?? desk.view.canvas).focus({ preventScroll: true });
  }

  /**
   * Uses the tool that has this shortcut, if there is one.
   * @param {string} key
   */
  press(key) {
    const tool = [...this.#buttons.keys()].find((each) => each.key?.toLowerCase() === key.toLowerCase());
    if (tool) this.#use(tool, this.#desk.view.canvas);
    return Boolean(tool);
  }

  /** @returns {boolean} Whether one was open. */
  closeMenu() {
    const opener = this.#opener;
    if (!opener) return false;
    this.#opener = null;
    if (this.menu.matches(':focus-within')) opener.focus({ preventScroll: true });
    this.menu.hidden = true;
    this.menu.replaceChildren();
    for (const [tool, button] of this.#buttons) if (tool.menu) button.ariaExpanded = 'false';
    if (this.#desk.trial) this.#desk.preview(null);
    return true;
  }

  /** @returns {Child[]} */
  #parts() {
    const desk = this.#desk;
    const { dungeon, rooms, link, question } = desk;
    const caption = (/** @type {string} */ text, name = 'name') => h('span', { class: name }, text);
    if (question) {
      const onclick = () => desk.cancel();
      return [
        caption(question.prompt, 'hint'),
        question.repeats && rooms.length > 0 && caption(nameOfRooms(dungeon, rooms)),
        h('button', { class: 'text', onclick }, question.repeats ? 'Done' : 'Cancel'),
      ];
    }
    const groups = link !== null ? doorTools(desk) : rooms.length ? roomTools(desk) : [[SEVERAL]];
    if (desk.hasHistory) groups.push(historyTools(desk));
    return [
      rooms.length > 0 && caption(nameOfRooms(dungeon, rooms)),
      !desk.target && caption('Select a room or a door', 'hint'),
      ...groups
        .map((tools) => tools.flatMap((tool) => (tool ? this.#button(tool) : [])))
        .map((buttons) => buttons.length > 0 && h('div', {}, ...buttons)),
    ];
  }

  /** @param {Tool} tool */
  #button(tool) {
    const { label, key } = tool;
    const attributes = {
      'aria-label': label,
      'aria-keyshortcuts': key,
      'aria-pressed': tool.pressed,
      'aria-expanded': tool.menu && false,
      'aria-disabled': tool.off,
      title: key ? `${label} (${key})` : label,
    };
    const button = h('button', attributes, icon(tool.icon));
    button.addEventListener('click', () => this.#use(tool, button));
    this.#buttons.set(tool, button);
    return button;
  }

  /**
   * @param {Tool} tool
   * @param {HTMLElement} opener
   */
  #use(tool, opener) {
    const button = /** @type {HTMLButtonElement} */ (this.#buttons.get(tool));
    const wasOpen = button.ariaExpanded === 'true';
    this.closeMenu();
    this.#desk.cancel();
    tool.act?.(this.#desk);
    if (!tool.menu || wasOpen) return;
    this.#opener = opener;
    button.ariaExpanded = 'true';
    Object.assign(this.menu, { hidden: false, ariaLabel: tool.label });
    this.menu.replaceChildren(...tool.menu(this.#desk).flatMap((item) => item || []));
    this.#placeMenu(button);
    const first = this.menu.querySelector('[aria-pressed="true"]') ?? this.menu.querySelector('button, select');
    /** @type {HTMLElement | null} */ (first)?.focus();
  }

  /**
   * Under its button, or at an edge of the map if it would hide the selection there.
   * @param {HTMLElement} button
   */
  #placeMenu(button) {
    const { menu } = this;
    const { view, target } = this.#desk;
    menu.style.marginLeft = '';
    const dock = /** @type {HTMLElement} */ (menu.parentElement);
    const at = target && view.locate(target);
    const isAbove = !at || at.y > dock.offsetTop + menu.offsetTop + menu.offsetHeight + CLEAR_PIXELS;
    const isClear = (/** @type {number} */ left) =>
      isAbove || Math.abs(dock.offsetLeft + left + menu.offsetWidth / 2 - at.x) > menu.offsetWidth / 2 + CLEAR_PIXELS;
    const usual = Math.min(button.offsetLeft, this.element.offsetWidth - menu.offsetWidth);
    const left = [usual, 0, dock.offsetWidth - menu.offsetWidth].find(isClear) ?? usual;
    menu.style.marginLeft = `${Math.max(0, left)}px`;
  }
}

// The editor's looks. It takes the map's colours, where the page sets them.
export const STYLE = `
  :host {
    --ink: var(--undercroft-ink, light-dark(#2a2420, #e9dfc9));
    --panel: var(--undercroft-floor, light-dark(#fdfaf1, #2c2823));
    --accent: var(--undercroft-accent, light-dark(#ac401c, #f0a04b));
    --danger: light-dark(#c01a2b, #ff7b72);
    --line: color-mix(in srgb, var(--ink) 18%, var(--panel));
    --muted: color-mix(in srgb, var(--ink) 70%, var(--panel));
    --shadow: 0 1px 2px light-dark(#3a2a1426, #0007), 0 6px 20px light-dark(#3a2a1424, #0006);
    --control: 34px;
    position: absolute; container-type: inline-size; pointer-events: none;
    color: var(--ink); font-size: 13px; line-height: 1.35; text-align: left; user-select: none; -webkit-user-select: none;
  }
  @media (pointer: coarse) { :host { --control: 40px; } }
  * { box-sizing: border-box; }
  [hidden] { display: none !important; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
  button, select, input { color: inherit; font: inherit; }
  button { padding: 0; border: 0; border-radius: 7px; background: none; cursor: pointer; touch-action: manipulation; }
  .icon { flex: none; width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 1.7;
    stroke-linecap: round; stroke-linejoin: round; }
  .badge { display: grid; flex: none; place-items: center; min-width: 20px; height: 20px; border-radius: 10px;
    color: white; font-size: 11px; font-weight: 700; text-shadow: 0 0 2px #000a; }

  .marks, .marks > svg, .handles { position: absolute; inset: 0; width: 100%; height: 100%; overflow: clip; }
  .marks { color: var(--accent); }
  .marks path { vector-effect: non-scaling-stroke; }
  .floor { fill: currentColor; fill-opacity: 0.16; }
  .walls, .thread { fill: none; stroke: currentColor; stroke-width: 3; stroke-linecap: square; }
  .cursor .walls, .thread { stroke-width: 2.5; stroke-dasharray: 1 6; stroke-linecap: round; }
  :is(.ghost, .corridors) .walls { stroke-width: 2; }
  .corridors .floor { fill: var(--panel); fill-opacity: 0.85; }
  .ghost:not(.refused) .floor { fill-opacity: 0.08; }
  .obstacles, .refused { color: var(--danger); }
  .obstacles .floor { fill-opacity: 0.3; }
  .refused .walls { stroke-dasharray: 3 5; stroke-linecap: butt; }
  .carried { position: absolute; top: -26px; left: 4px; }
  .carried .badge { min-width: 26px; height: 26px; border-radius: 13px; box-shadow: var(--shadow); font-size: 14px; }

  .handles button { position: absolute; top: 0; left: 0; display: grid; place-items: center; border-radius: 50%;
    width: calc(var(--control) - 4px); height: calc(var(--control) - 4px); margin: calc(2px - var(--control) / 2);
    pointer-events: auto; touch-action: none; }
  .handles .icon { width: 22px; height: 22px; border: 1.5px solid; border-radius: 50%; background: var(--panel);
    box-shadow: var(--shadow); color: var(--accent); stroke-width: 2.4; }
  .handles button:is(:hover, :focus-visible) .icon { border-color: var(--accent); background: var(--accent); color: var(--panel); }

  .dock { position: absolute; z-index: 1; inset: var(--undercroft-tools-top, 8px) 8px 8px; display: flex;
    flex-direction: column; align-items: start; gap: 6px; }
  .bar, .menu, .message span { max-width: 100%; border: 1px solid var(--line); border-radius: 11px;
    background: var(--panel); box-shadow: var(--shadow); }
  .bar { position: relative; display: flex; flex: none; flex-wrap: wrap; align-items: center; padding: 3px; pointer-events: auto; }
  .bar > div { display: flex; }
  .bar > * + div { margin-left: 3px; padding-left: 3px; border-left: 1px solid var(--line); }
  .bar > div button { display: grid; place-items: center; height: var(--control);
    width: clamp(32px, (100cqw - 28px) / var(--tools), var(--control)); }
  .name, .hint { padding: 0 9px; }
  .name { max-width: 11em; overflow: hidden; font-weight: 600; text-overflow: ellipsis; white-space: nowrap; }
  .hint { flex: 1 1 0; color: var(--muted); overflow-wrap: anywhere; }
  .hint:has(~ div) { flex: none; }
  @media (hover: hover) { :is(.bar, .menu) button:hover { background: color-mix(in srgb, var(--ink) 8%, transparent); } }
  .bar button:is([aria-pressed='true'], [aria-expanded='true']) {
    background: color-mix(in srgb, var(--accent) 16%, transparent); color: var(--accent); }
  .bar button[aria-disabled='true'] { background: none; opacity: 0.35; cursor: default; }
  :is(.bar, .menu) button.text, :is(.bar, .menu) button.text:hover { justify-content: center; min-height: var(--control);
    padding: 0 12px; background: var(--accent); color: var(--panel); font-weight: 600; }
  .text:focus-visible { outline-offset: 1px; }

  .menu { width: 230px; min-height: 0; max-height: 360px; padding: 4px; overflow-y: auto; overscroll-behavior: contain;
    scrollbar-width: thin; pointer-events: auto; }
  .menu h2 { margin: 6px 8px 2px; color: var(--muted); font-size: 11.5px; font-weight: 600; overflow-wrap: anywhere; }
  .menu hr { margin: 8px 4px 4px; border: 0; border-top: 1px solid var(--line); }
  .menu :is(button, label) { display: flex; align-items: center; gap: 8px; width: 100%; padding: 2px 8px;
    min-height: calc(var(--control) - 2px); text-align: left; overflow-wrap: anywhere; }
  .menu button.text { width: calc(100% - 8px); margin: 4px; }
  .menu button > .icon:last-child { display: none; margin-left: auto; color: var(--accent); }
  .menu [aria-pressed='true'] { font-weight: 600; }
  .menu [aria-pressed='true'] > .icon:last-child { display: block; }
  .menu kbd { margin-left: auto; color: var(--muted); font: inherit; font-size: 11px; white-space: nowrap; }
  .menu label { justify-content: space-between; padding-right: 4px; }
  .menu :is(select, input) { width: 140px; height: calc(var(--control) - 6px); padding: 0 6px; border: 1px solid var(--line);
    border-radius: 6px; background: var(--panel); }
  .menu input { width: 64px; }
  @media (pointer: coarse) { .menu :is(select, input) { font-size: 16px; } }

  .message { flex: none; max-width: min(100%, 440px); margin: 0; }
  .message span { display: block; padding: 6px 11px; border-radius: 9px; overflow-wrap: anywhere; }
  .message .plain { animation: fade 0.3s 3.5s forwards; }
  .message .refusal { border-color: var(--danger); border-left-width: 4px; }
  .message button { display: block; min-height: calc(var(--control) - 4px); margin: 6px 0 2px; padding: 0 10px;
    border: 1px solid; color: var(--danger); font-weight: 600; pointer-events: auto; }
  .message .quiet { position: absolute; width: 1px; height: 1px; padding: 0; overflow: hidden; clip-path: inset(50%); }
  @keyframes fade { to { opacity: 0; } }

  @container (max-width: 480px) {
    .name:has(~ div) { display: none; }
    .bar > .name + div { margin-left: 0; padding-left: 0; border: 0; }
    .bar > * + div { margin-left: 0; padding-left: 0; }
  }`;

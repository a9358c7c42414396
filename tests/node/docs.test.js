import assert from 'node:assert/strict';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join, posix } from 'node:path';
import { describe, test } from 'node:test';
import { load } from 'undercroft';
import { root } from '../../scripts/lib/shell.js';
import { pages } from '../support/docs.js';
import { output, scratchFolder, writeFiles } from '../support/scratch.js';

const undercroft = await load();

/** A reader's folder, in which the package and rot.js are installed. */
function readersProject() {
  const cwd = scratchFolder({ 'package.json': '{ "type": "module" }' });
  const programs = join(cwd, 'node_modules/.bin');
  mkdirSync(programs, { recursive: true });
  symlinkSync(root, join(cwd, 'node_modules/undercroft'));
  symlinkSync(join(root, 'node_modules/rot-js'), join(cwd, 'node_modules/rot-js'));
  symlinkSync(join(root, 'wasm/cli/main.js'), join(programs, 'undercroft'));
  return { cwd, env: { PATH: `${programs}${delimiter}${process.env.PATH}` } };
}

const RUNNERS = {
  js({ code }, project) {
    writeFiles(project.cwd, { 'example.js': code });
    output([process.execPath, 'example.js'], project);
  },
  json({ code }) {
    const config = JSON.parse(code);
    if (config?.generator) assert.ok(undercroft.compile(code).generate({ seed: 1 }).rooms.length > 0);
  },
  sh({ code }, project) {
    output(['sh', '-ec', code], project);
  },
};

function isRunnable({ language, tags }) {
  return language === 'sh' ? tags.includes('run') : language in RUNNERS && !tags.includes('fragment');
}

function anchorsOf(page) {
  const headings = [...page.prose.matchAll(/^#+ (.*)$/gm)].map((match) => match[1]);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function isBroken(page, target) {
  const [file, anchor] = target.split('#');
  const path = file ? posix.join(posix.dirname(page.path), file) : page.path;
  const linked = pages.find((other) => other.path === path);
  return linked && anchor ? !anchorsOf(linked).includes(anchor) : !existsSync(join(root, path));
}

for (const page of pages) {
  describe(page.path, () => {
    const project = readersProject();
    for (const block of page.blocks) {
      const file = block.tags.find((tag) => tag.startsWith('file='))?.slice('file='.length);
      if (file) writeFiles(project.cwd, { [file]: block.code });
      if (isRunnable(block)) test(`the example at ${block.place} runs`, () => RUNNERS[block.language](block, project));
    }

    test('its links lead somewhere', () => {
      const targets = [...page.prose.replace(/`.*?`/g, '').matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(
        (match) => match[1],
      );
      assert.deepEqual(
        targets.filter((target) => isBroken(page, target)),
        [],
      );
    });
  });
}

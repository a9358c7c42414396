// What a whole process spends on a stranger's link: at the most that opens by default, and on one that is refused.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { load } from 'undercroft';
import { growth, HEAVY_CONFIGS, hopeless } from '../support/heavy-configs.js';

const undercroft = await load();

function openInput() {
  let outcome = 'opens';
  try {
    undercroft.openLink(readFileSync(0, 'utf8'));
  } catch (error) {
    outcome = error.message.match(/more (work|memory)/)?.[0] ?? error.code;
  }
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const seconds = Number(((userCPUTime + systemCPUTime) / 1e6).toFixed(2));
  console.log(JSON.stringify({ outcome, 'CPU, s': seconds, MB: Math.round(maxRSS / 1024) }));
}

// A child's peak memory starts from its parent's, so a shell stands between them.
function measure(link) {
  const command = ['-c', '"$0" "$1" open; exit', process.execPath, fileURLToPath(import.meta.url)];
  return { characters: link.length, ...JSON.parse(execFileSync('sh', command, { input: link })) };
}

function compare() {
  const linkOf = (config, options) => undercroft.toLink(undercroft.compile(config).generate(options), config);
  const small = { size: [4, 4] };
  const configs = {
    '12,000 rooms': growth(12000, small),
    '1,300,000 cells of fill': growth(2, small, { fill: { radius: 570 } }),
    '1,500,000 objects in data': growth(150, { ...small, data: Array(10000).fill({}) }),
    ...HEAVY_CONFIGS,
  };
  const rows = {};
  for (const [name, config] of Object.entries(configs)) rows[name] = measure(linkOf(config, { seed: 1 }));
  rows['rooms, afresh'] = measure(linkOf(HEAVY_CONFIGS.rooms, { seed: 1 }).replace('v=2&', ''));
  const easy = linkOf(hopeless, { seed: 1 });
  rows['a hopeless search'] = measure(easy.replace('seed=1', 'seed=3'));
  console.table(rows);
}

if (process.argv[2] === 'open') openInput();
else compare();

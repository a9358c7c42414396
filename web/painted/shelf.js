// Keeps pictures of the config's painted templates, for the Rooms tab.
import { state, watchInTab } from '../state/store.js';
import { currentConfig } from '../state/work.js';
import { bitmapsOf, imagesOf } from './images.js';
import { paintedPlan } from './plan.js';

const LONGEST_SIDE = 768;

/** @typedef {(template: any) => ReturnType<typeof paintedPlan>} PlanOf */

/** @param {(planOf: PlanOf | null) => void} use Called when the art changes, with null while its images are missing. */
export function watchPlans(use) {
  let latest = '';
  watchInTab('rooms', ['work'], async () => {
    const [kit, { files }] = [currentConfig()?.art, state.work];
    const signature = JSON.stringify([kit, files]);
    if (signature === latest) return;
    latest = signature;
    const { images, missing } = await imagesOf(kit, files);
    const bitmaps = await bitmapsOf(images);
    /** @type {Map<string, ReturnType<PlanOf>>} */
    const plans = new Map();
    /** @type {PlanOf} */
    const planOf = (template) => {
      const key = JSON.stringify(template.art);
      if (!plans.has(key)) plans.set(key, paintedPlan(kit, bitmaps, template, LONGEST_SIDE));
      return plans.get(key) ?? null;
    };
    if (signature === latest) use(kit && missing.length === 0 ? planOf : null);
  });
}

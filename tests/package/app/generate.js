// A user's program that only generates.
import { load } from 'undercroft';

export async function generate() {
  const undercroft = await load();
  return undercroft.compile(undercroft.preset('crypt')).generate({ seed: 42 });
}

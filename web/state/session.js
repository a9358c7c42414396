// What the browser's tab remembers of the page at the present address. address.js writes it.
import { embedded } from './store.js';

/** @import { Stored } from './stored.js' */

export const SESSION_KEY = 'undercroft.session';

/** @returns {{ tab?: string, player?: boolean, editing?: boolean, later?: { id: string, draft: boolean, stored: Stored } }} */
export function readSession() {
  try {
    const session = JSON.parse(sessionStorage.getItem(SESSION_KEY) ?? '');
    return session.hash === location.hash && !embedded ? session : {};
  } catch {
    return {};
  }
}

// Starts the page, or says why it can't start.
import('./app.js').catch((error) => {
  const notice = /** @type {HTMLElement} */ (document.getElementById('loading'));
  notice.textContent = `Undercroft could not start. ${error.message}`;
  reportError(error);
});

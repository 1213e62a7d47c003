const AT_MOST_MS = 50;

// Resolves once the browser has drawn what has changed.
export function idle() {
  return new Promise((resolve) => {
    if (window.requestIdleCallback) requestIdleCallback(resolve, { timeout: AT_MOST_MS });
    else setTimeout(resolve); // Safari
  });
}

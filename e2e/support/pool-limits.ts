/** Forecasts would take every core, and tests run side by side. */
export function haveOneCore(): void {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });
}

/** With its workers ended, the pool waits as it would for a very slow computer. */
export function endPoolWorkers(): void {
  const post = Reflect.get(Worker.prototype, 'postMessage');
  Worker.prototype.postMessage = function (...args: unknown[]) {
    // Only the pool's orders have both. The store's workers and the map's are left alone.
    if (['open', 'task'].every((key) => key in Object(args[0]))) this.terminate();
    else Reflect.apply(post, this, args);
  };
}

/** Forecasts would take every core, and tests run side by side. */
export function haveOneCore(): void {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });
}

/** Only the pool gives its workers a task. With them ended, it waits as it would for a very slow computer. */
export function endPoolWorkers(): void {
  const post = Reflect.get(Worker.prototype, 'postMessage');
  Worker.prototype.postMessage = function (...args: unknown[]) {
    if ((args[0] as { task?: string } | null)?.task) this.terminate();
    else Reflect.apply(post, this, args);
  };
}

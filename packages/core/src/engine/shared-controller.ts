/** For a signal that every running call listens to. Past 10 listeners, Node would print a warning of a leak. */
export function sharedController(): AbortController {
  const controller = new AbortController();
  globalThis.process?.getBuiltinModule?.("node:events").setMaxListeners(0, controller.signal);
  return controller;
}

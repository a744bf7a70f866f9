import { useRef, useState } from "react";

export interface Action {
  busy: boolean;
  error: unknown;
  /** Ignored while earlier work runs, so a double click acts once. Never rejects. */
  run(work: () => unknown): Promise<void>;
}

export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const running = useRef(false);
  return {
    busy: state.busy,
    error: state.error,
    async run(work) {
      if (running.current) return;
      running.current = true;
      setState({ busy: true });
      try {
        await work();
        setState({ busy: false });
      } catch (error) {
        setState({ busy: false, error });
      } finally {
        running.current = false;
      }
    },
  };
}

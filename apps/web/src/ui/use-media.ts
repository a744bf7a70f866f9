import { useMemo, useSyncExternalStore } from "react";

export function useMedia(query: string): boolean {
  const [list, subscribe] = useMemo(() => {
    const media = matchMedia(query);
    const follow = (listener: () => void): (() => void) => {
      media.addEventListener("change", listener);
      return () => media.removeEventListener("change", listener);
    };
    return [media, follow] as const;
  }, [query]);
  return useSyncExternalStore(subscribe, () => list.matches);
}

import { type RefObject, useLayoutEffect, useRef, useState } from "react";

const NEAR_PX = 40;

export interface StickToEnd {
  /** For the element that scrolls, whose one child grows. */
  ref: RefObject<HTMLDivElement | null>;
  atEnd: boolean;
  toEnd(): void;
  /** Keeps the view where it is while `work` adds content above. WebKit has no scroll anchoring. */
  holdPlace(work: () => Promise<void>): Promise<void>;
}

/** Follows growing content, until the user scrolls up or unfolds something to read it. */
export function useStickToEnd(): StickToEnd {
  const ref = useRef<HTMLDivElement>(null);
  const place = useRef<{ stuck: boolean; fromEnd?: number }>({ stuck: true });
  const [atEnd, setAtEnd] = useState(true);

  useLayoutEffect(() => {
    const box = ref.current;
    if (!box?.firstElementChild) return;
    let top = 0;
    const isNear = (): boolean => box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_PX;
    const onScroll = (): void => {
      if (isNear()) place.current.stuck = true;
      else if (box.scrollTop < top) place.current.stuck = false;
      top = box.scrollTop;
      setAtEnd(place.current.stuck);
    };
    const onClick = ({ target }: Event): void => {
      if ((target as Element).closest(".fold-summary")) place.current.stuck = false;
    };
    const observer = new ResizeObserver(() => {
      const { stuck, fromEnd } = place.current;
      if (fromEnd !== undefined) box.scrollTop = box.scrollHeight - fromEnd;
      else if (stuck) box.scrollTop = box.scrollHeight;
      onScroll();
    });
    observer.observe(box);
    observer.observe(box.firstElementChild);
    box.addEventListener("scroll", onScroll, { passive: true });
    box.addEventListener("click", onClick);
    return () => {
      observer.disconnect();
      box.removeEventListener("scroll", onScroll);
      box.removeEventListener("click", onClick);
    };
  }, []);

  return {
    ref,
    atEnd,
    toEnd() {
      place.current = { stuck: true };
      ref.current?.scrollTo(0, ref.current.scrollHeight);
    },
    async holdPlace(work) {
      place.current = { stuck: false, fromEnd: ref.current ? ref.current.scrollHeight - ref.current.scrollTop : 0 };
      try {
        await work();
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      } finally {
        place.current.fromEnd = undefined;
      }
    },
  };
}

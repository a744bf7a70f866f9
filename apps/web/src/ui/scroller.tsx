import type { ComponentProps, ReactNode } from "react";

/** A box that scrolls, and that the keyboard can reach to scroll it. WebKit does not offer that by itself. */
export function Scroller({ className = "", ...rest }: ComponentProps<"div">): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: WCAG 2.1.1 asks for it on a scrolling region
  return <div className={`scroller ${className}`} tabIndex={0} {...rest} />;
}

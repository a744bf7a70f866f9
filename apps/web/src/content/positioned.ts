import { createElement, Fragment, type ReactNode } from "react";

/** Renders a list whose entries have no identity but their position, such as the lines of a text. */
export function positioned<T>(list: readonly T[], render: (entry: T, index: number) => ReactNode): ReactNode {
  return list.map((entry, index) => createElement(Fragment, { key: index }, render(entry, index)));
}

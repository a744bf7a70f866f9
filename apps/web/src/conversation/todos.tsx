import type { Todo } from "@zq/client";
import { Circle, CircleCheck, CircleDot, ListChecks, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { positioned } from "../content/positioned.js";
import { type Phrase, t } from "../language/text.js";
import { Fold } from "../ui/fold.js";
import { Scroller } from "../ui/scroller.js";

const STATES: Record<Todo["status"], [Phrase, LucideIcon]> = {
  pending: ["To do", Circle],
  in_progress: ["In progress", CircleDot],
  done: ["Done", CircleCheck],
};

export function Todos({ todos }: { todos: Todo[] }): ReactNode {
  if (todos.length === 0) return null;
  const done = todos.filter(({ status }) => status === "done").length;
  const summary = (
    <>
      <ListChecks />
      <span className="call-label">{t("Tasks {done}/{all}", { done, all: todos.length })}</span>
      <span className="clip grow">{todos.find(({ status }) => status === "in_progress")?.content}</span>
    </>
  );
  return (
    <Fold className="todos" summary={summary}>
      <Scroller>
        <ul>
          {positioned(todos, ({ content, status }) => {
            const [label, Icon] = STATES[status];
            return (
              <li className={status}>
                <Icon role="img" aria-label={t(label)} />
                {content}
              </li>
            );
          })}
        </ul>
      </Scroller>
    </Fold>
  );
}

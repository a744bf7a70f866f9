import type { AgentRequest, UserAnswer } from "@zq/client";
import type { RefObject } from "react";
import type { Stored } from "../storage/stored.js";

/** What a card gives to the form inside it. */
export interface Answering {
  /** A typed answer or feedback that is not yet sent. */
  draft: Stored<string>;
  first: boolean;
  card: RefObject<HTMLElement | null>;
  answer(answer: UserAnswer): void;
}

export type FormProps<Kind extends AgentRequest["kind"]> = Answering & { request: AgentRequest & { kind: Kind } };

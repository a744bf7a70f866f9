export type { Checkpoints, Recoverable, UndoableSession, UndoOptions, UndoPlan } from "./checkpoints.js";
export { type CheckpointOptions, createCheckpoints, type WorkspaceCheckpoints } from "./create-checkpoints.js";

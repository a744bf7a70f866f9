import { ONE_FILE } from "./one-file.js";
import { SEVERAL_FILES } from "./several-files.js";
import type { Task } from "./task.js";

export const TASKS: readonly Task[] = [...ONE_FILE, ...SEVERAL_FILES];

// These are declared anew, because the built types drop the comments of a plain re-export.
import * as host from "@zq/host";

/** @deprecated Import it from `@zq/host`. */
export const createFetch: typeof host.createFetch = host.createFetch;
/** @deprecated Import it from `@zq/host`. */
export const createLightFetch: typeof host.createLightFetch = host.createLightFetch;
/** @deprecated Import it from `@zq/host`. */
export const spawnProcess: typeof host.spawnProcess = host.spawnProcess;
/** @deprecated Import it from `@zq/host`. */
export const IgnoreRules: typeof host.IgnoreRules = host.IgnoreRules;
/** @deprecated Import it from `@zq/host`. */
export type IgnoreRules = host.IgnoreRules;
/** @deprecated Import it from `@zq/host`. */
export const RootedFiles: typeof host.RootedFiles = host.RootedFiles;
/** @deprecated Import it from `@zq/host`. */
export type RootedFiles = host.RootedFiles;
/** @deprecated Import it from `@zq/host`. */
export type FetchOptions = host.FetchOptions;
/** @deprecated Import it from `@zq/host`. */
export type FolderEntry = host.FolderEntry;
/** @deprecated Import it from `@zq/host`. */
export type OpenedFile = host.OpenedFile;

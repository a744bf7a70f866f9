export { createDiagnostics, type Diagnostics } from "./create-diagnostics.js";
export type { DiagnosticsOptions, LanguageServerConfig } from "./options.js";

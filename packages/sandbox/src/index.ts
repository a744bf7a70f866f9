export { probeSandbox, type SandboxStatus } from "./probe-sandbox.js";
export { protectedPaths } from "./protected-paths.js";
export { type TenantLimits, type TenantProfile, tenantSandbox } from "./tenant-sandbox.js";
export { type WorkspaceProfile, workspaceSandbox } from "./workspace-sandbox.js";

export { PermissionEngine } from "./permission-engine.js";

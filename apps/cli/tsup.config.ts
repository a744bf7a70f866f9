export { app as default } from "../../tsup.app.js";

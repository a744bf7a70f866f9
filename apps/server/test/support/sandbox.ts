import { probeSandbox } from "@zq/runtime";
import { needs } from "../../../../test/support/needs.js";

export const HAS_SANDBOX = needs("bubblewrap", probeSandbox("tenant").available);

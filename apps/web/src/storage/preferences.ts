import { hasTexts, type Stored, stored } from "./stored.js";

export interface Preferences {
  theme: "system" | "light" | "dark";
  language: "system" | "en" | "zh";
}

export const preferences: Stored<Preferences> = stored<Preferences>(
  "preferences",
  { theme: "system", language: "system" },
  hasTexts<Preferences>("theme", "language"),
);

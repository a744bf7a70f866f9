import { ApiError } from "@zq/client";
import { language, t } from "./text.js";

export function formatNumber(value: number): string {
  return value.toLocaleString(language());
}

export function formatCompact(value: number): string {
  return value.toLocaleString(language(), { notation: "compact", maximumFractionDigits: 1 });
}

export function formatCost(dollars: number): string {
  return `$${dollars.toFixed(dollars < 0.1 ? 4 : 2)}`;
}

export function formatBytes(bytes: number): string {
  const units = ["B", "KB", "MB", "GB", "TB"];
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
}

/** The time of day for today, otherwise the date. */
export function formatWhen(time: number): string {
  const [date, now] = [new Date(time), new Date()];
  if (date.toDateString() === now.toDateString()) return date.toLocaleTimeString(language(), { timeStyle: "short" });
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language(), { year, month: "short", day: "numeric" });
}

export function formatMoment(time: number): string {
  return new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "medium" });
}

/** The server words its own refusals, in English. The two that every user meets are translated. */
export function formatError(error: unknown): string {
  if (error instanceof ApiError && error.code === "network") {
    return t("Could not reach the server. Check its address and that it is running.");
  }
  if (error instanceof ApiError && error.status === 401) {
    return t("The server refused this key. Copy it again, or ask your administrator for a new one.");
  }
  return error instanceof Error ? error.message : String(error);
}

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { scratch } from "../../../test/support/scratch.js";

/** A bus that starts no services of the machine. */
const BUS = `<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen>
<policy context="default"><allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/></policy></busconfig>`;
/** The updater calls `pkexec dpkg -i <package>`. This one unpacks into the scratch home, and leaves the machine alone. */
const PKEXEC = '#!/bin/sh\ndpkg-deb -x "$3" "$HOME/updated"\nexit 0\n';

/** A user's desktop: a home, a screen, a message bus, and the package unpacked. */
export async function desktopSession(variables: NodeJS.ProcessEnv) {
  const home = scratch({ "bus.conf": BUS, "bin/pkexec": PKEXEC });
  chmodSync(join(home, "bin/pkexec"), 0o755);
  execFileSync("dpkg-deb", ["-x", inject("deb"), join(home, "installed")]);
  const env: NodeJS.ProcessEnv = { HOME: home, PATH: `${home}/bin:/usr/bin:/bin`, LANG: "C.UTF-8", NO_AT_BRIDGE: "1" };

  function start(command: string, args: string[], more = {}) {
    const child = spawn(command, args, { env: { ...env, ...more }, stdio: ["ignore", "pipe", "ignore"] });
    onTestFinished(() => void child.kill());
    return child;
  }
  const firstLine = async (child) => String((await once(child.stdout, "data"))[0]).trim();
  env.DISPLAY = `:${await firstLine(start("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]))}`;
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
    start("dbus-daemon", [`--config-file=${home}/bus.conf`, "--print-address"]),
  );
  let traffic = "";
  start("dbus-monitor", ["--session"]).stdout.on("data", (text) => {
    traffic += text;
  });

  /** Whatever the app has started, found by a variable that only it was given. */
  const processes = () =>
    readdirSync("/proc").flatMap((pid) => {
      try {
        if (!readFileSync(`/proc/${pid}/environ`, "utf8").includes(`APP_UNDER_TEST=${home}\0`)) return [];
        const name = readFileSync(`/proc/${pid}/comm`, "utf8").trim();
        return name === "WebKitWebDriver" ? [] : [{ pid: Number(pid), name }];
      } catch {
        return [];
      }
    });
  onTestFinished(() => {
    for (const { pid } of processes()) process.kill(pid, "SIGKILL");
  });

  const run = (command: string, ...args: string[]) => execFileSync(command, args, { env, encoding: "utf8" }).trim();
  return {
    home,
    binary: join(home, "installed/usr/bin/zqagent-desktop"),
    run,
    processes,
    pidsOf: (name: string) => processes().flatMap((found) => (found.name === name ? [found.pid] : [])),
    busTraffic: () => traffic,
    startAsApp: (command: string, args: string[] = [], more = {}) =>
      start(command, args, { ...variables, ...more, APP_UNDER_TEST: home }),
    /** The id of the visible window with this title. Throws if there is none. */
    window: (title: string) => run("xdotool", "search", "--onlyvisible", "--name", title),
    /** Clicks an entry of the tray's menu, as a panel does. */
    clickInTray(label: string) {
      const ask = (name, path, method, ...args) =>
        run("gdbus", "call", "-e", "-t", "2", "-d", name, "-o", path, "-m", method, "--", ...args);
      const items = "/org/ayatana/NotificationItem";
      for (const name of ask("org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames").match(/:\d+\.\d+/g)) {
        const tree = spawnSync("gdbus", ["introspect", "-e", "-x", "-d", name, "-o", items], { env, timeout: 2000 });
        const item = /node name="(\w+)"/.exec(String(tree.stdout))?.[1];
        if (!item) continue;
        const menu = (method, ...args) =>
          ask(name, `${items}/${item}/Menu`, `com.canonical.dbusmenu.${method}`, ...args);
        const [, id] = new RegExp(`\\((\\d+), \\{[^}]*'label': <'${label}`).exec(menu("GetLayout", "0", "-1", "[]"));
        return menu("Event", id, "clicked", "<0>", "0");
      }
      throw new Error("No tray icon is on the bus.");
    },
  };
}

import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { END_TREE } from "./end-tree.js";

/** Its input ends however we die, and it then ends all that is left. */
const SCRIPT = `${END_TREE}
trap '' INT HUP TERM
while read -r verb rest; do
  if [ "$verb" = end ]; then __zq_end $rest & else everything=$rest; fi
done
[ -z "$everything" ] || __zq_end $everything`;

/** A small process that outlives this one, so that our children end even when we get SIGKILL. */
export class Watchdog {
  readonly #mark = `${process.pid}-${Math.random().toString(36).slice(2)}-`;
  readonly #leaders = new Set<number>();
  #input: Socket | undefined;
  #count = 0;

  /** The mark for a program that is about to start. */
  nextMark(): string {
    if (!this.#input) this.#report();
    return `${this.#mark}${++this.#count}_`;
  }

  watch(leader: number): void {
    this.#leaders.add(leader);
    this.#report();
  }

  /** For a group that has ended, whose number may soon be another program's. */
  forget(leader: number): void {
    if (this.#leaders.delete(leader)) this.#report();
  }

  end(mark: string, leader: number | undefined): void {
    this.#send(`end ${mark} ${leader ?? ""}`);
  }

  #report(): void {
    this.#send(`watch ${this.#mark} ${[...this.#leaders].join(" ")}`);
  }

  #send(line: string): void {
    if (!this.#input) {
      const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
      const child = spawn("/bin/sh", ["-c", SCRIPT], {
        cwd: "/",
        env,
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
      });
      const lost = (): void => {
        this.#input = undefined;
      };
      child.on("error", lost).on("exit", lost).unref();
      this.#input = (child.stdin as Socket).on("error", () => undefined).unref();
    }
    this.#input.write(`${line}\n`);
  }
}

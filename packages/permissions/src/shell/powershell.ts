const PLAIN = /^[\p{L}\p{N} _./:=,*+~-]*$/u;

/** Whether a line is so simple that its parse as bash also tells what PowerShell, or a `.cmd` file it starts, runs. */
export function readsAlikeInPowerShell(command: string): boolean {
  const pieces = command.split(/('[^']*'|"[^"]*")/);
  return pieces.every((piece, index) =>
    PLAIN.test(index % 2 === 1 ? piece.slice(1, -1) : piece.replace(/ 2>&1|&&|[;|\n]/g, " ")),
  );
}

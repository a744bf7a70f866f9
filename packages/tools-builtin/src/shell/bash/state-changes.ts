export interface StateChanges {
  redefined?: string[];
  searchPath?: string;
}

/**
 * What the code that restores a shell's state redefines. A value or a function's body may hold lines that look like
 * definitions too, so this can name too much, and never too little.
 */
export function stateChanges(restore: string): StateChanges {
  const variables = [...restore.matchAll(/^unset -v (\w+);/gm)].map(([, name = ""]) => name);
  const functions = [...restore.matchAll(/^(?:function )?(\S+) \(\) ?$/gm)].map(([, name = ""]) => name);
  const hasOthers = /^(alias |builtin shopt -(?!u extglob$))/m.test(restore);
  const setsPathOnce = variables.filter((name) => name === "PATH").length === 1;
  const searchPath = setsPathOnce ? /^unset -v PATH; declare -x PATH="([ !#-[\]-~]*)"$/m.exec(restore)?.[1] : undefined;
  const names = new Set([...variables, ...functions, ...(hasOthers ? ["*"] : [])]);
  if (searchPath !== undefined) names.delete("PATH");
  return { ...(names.size > 0 && { redefined: [...names] }), ...(searchPath !== undefined && { searchPath }) };
}

const QUESTION =
  /^\W*(what|why|how|where|which|who|when|is|are|does|did|should|explain|describe|summari[sz]e|review|show|tell|list)\b|为什么|怎么|怎样|如何|什么|解释|介绍/i;
const HANDS_OFF = [
  /^\W*(wait|stop|hold on)\b/i,
  /(\bnot|n['’]t|\bnever|\bwithout) (edit|chang|modif|touch|writ|do)\w* (anything|yet|any (files?|code))\b/i,
  /(\bmake no|(\bnot|n['’]t) make any) (change|edit)/i,
  /(不要|别|不用)(修改|改|动|编辑)(任何|代码|文件|[。，！]|$)/,
];
const CHANGE_VERBS =
  "add|append|bump|change|convert|copy|correct|create|delete|disable|edit|enable|extract|fix|format|generate|give|implement|" +
  "insert|install|make|move|put|refactor|remove|rename|replace|rewrite|save|set|sort|update|upgrade|write";
/** What is written or given in a reply, and not in a file. */
const IN_WORDS = String.raw` (?:me|us)\b| an? (?:\w+ )?(?:summary|overview|explanation|opinion|poem|haiku|story|joke)\b`;
const POLITE_ORDER = new RegExp(String.raw`\b(can|could|will|would) you (please )?(${CHANGE_VERBS}|run)\b`, "i");
/** A verb is an order at the start of a clause. */
const CLAUSE_START = String.raw`(?:^|[.!?:,;\n] ?|\b(?:please|and|then|you|now|also) )`;
const CHANGE = new RegExp(
  String.raw`${CLAUSE_START}(${CHANGE_VERBS})\b(?!${IN_WORDS})|(?<!\b(?:I|you|we) )\b(should|must|needs to) (be|have|use|return)\b|添加|增加|修改|改成|改为|创建|新建|删除|修复|实现|移动|重命名|替换|重构|更新`,
  "i",
);
const RUN = new RegExp(
  String.raw`${CLAUSE_START}(run|start|build|test)\b(?! (?:is|was|passe[ds]|fail(?:s|ed)|work(?:s|ed)|succeeded)\b)|运行|执行`,
  "i",
);

/** What a message plainly asks for, going by its words. A greeting or a question must never force a call. */
export function intentOf(message: string): "question" | "change" | "run" | undefined {
  const asks = /[?？]\s*$/.test(message) && !POLITE_ORDER.test(message);
  if (asks || QUESTION.test(message) || HANDS_OFF.some((pattern) => pattern.test(message))) return "question";
  if (CHANGE.test(message)) return "change";
  return RUN.test(message) ? "run" : undefined;
}

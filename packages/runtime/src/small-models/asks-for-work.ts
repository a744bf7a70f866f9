const QUESTION =
  /^\W*(what|why|how|where|which|who|when|is|are|does|did|should|explain|describe|summari[sz]e|review|show|tell|list)\b|^\s*(为什么|怎么|怎样|如何|什么|解释|介绍)/i;
const WORK =
  /(?:^|[.!?:,;\n]\s*|\b(?:please|and|then|you|now|also) )(add|append|bump|change|convert|copy|correct|create|delete|edit|extract|fix|format|generate|give|implement|insert|install|make|move|put|refactor|remove|rename|replace|rewrite|run|save|set|sort|update|upgrade|write)\b(?! me\b)|添加|增加|修改|改成|改为|创建|新建|删除|修复|实现|移动|重命名|替换|重构|更新|运行/i;

/** Whether a message plainly tells the agent to do something. A greeting or a question must never force a call. */
export function asksForWork(message: string): boolean {
  return !QUESTION.test(message) && WORK.test(message);
}

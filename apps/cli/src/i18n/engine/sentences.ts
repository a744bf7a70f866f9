/** `{}` stands for a value. The Chinese takes the values in order, or by their number from 0. */
export const SENTENCES: Record<string, string> = {
  "Compacting the conversation.": "正在压缩对话。",
};

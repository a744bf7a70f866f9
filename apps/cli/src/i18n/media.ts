export const en = {
  media: {
    flag: "attach an image or a PDF; repeatable",
    reading: "Reading the attached files",
    held: (names: string): string => `Goes with your next message: ${names}`,
    gone: (marker: string): string => `${marker} is sent as text: its file is no longer attached. Paste it again.`,
    tooMany: (limit: number): string => `A message takes up to ${limit} images and PDFs, so these paths stay text.`,
    noImage: "The clipboard holds no image. To paste text, use your terminal's own paste key.",
    noClipboard: "There is no clipboard here, as over SSH. Save the image on this machine, and paste its path.",
    install: (program: string): string =>
      `Reading the clipboard needs ${program}. Install it, or save the image and paste its path.`,
    unreadable: (cause: string): string =>
      `The clipboard could not be read: ${cause}. Save the image and paste its path.`,
  },
};

export const zh: typeof en = {
  media: {
    flag: "附上图片或 PDF；可重复",
    reading: "正在读取附件",
    held: (names) => `将随下一条消息发送：${names}`,
    gone: (marker) => `${marker} 只作为文字发送：它的文件已不在附件中。请重新粘贴。`,
    tooMany: (limit) => `每条消息最多附上 ${limit} 个图片或 PDF，因此这些路径保留为文字。`,
    noImage: "剪贴板里没有图片。要粘贴文字，请用终端自己的粘贴键。",
    noClipboard: "这里没有剪贴板（例如通过 SSH 连接时）。请把图片存到这台机器上，再粘贴它的路径。",
    install: (program) => `读取剪贴板需要 ${program}。请安装它，或保存图片后粘贴路径。`,
    unreadable: (cause) => `无法读取剪贴板：${cause}。请保存图片后粘贴路径。`,
  },
};

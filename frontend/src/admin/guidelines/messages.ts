import { messages } from "../../i18n/language";

export const useMessages = messages(
  {
    intro: "Everyone reads these by pressing G in any task.",
    text: "Text in Markdown",
    syntax:
      "# heading, **bold**, - list, | table |, [words](address). HTML is shown as text, and an image as a link.",
    length: (used: string, most: string) => `${used} of ${most} characters`,
    preview: "Preview",
    empty: "What you write appears here.",
    save: "Save",
    discard: "Discard changes",
    unsaved: "Not saved",
    version: (number: number, time: string, author: string) =>
      `Version ${number}, saved ${time}${author && ` by ${author}`}`,
    changed:
      "Someone else has saved the guidelines since you began. Their text is below: copy what you need into yours.",
    theirs: "Their text",
    keepMine: "Go on with mine",
    takeTheirs: "Discard mine",
  },
  {
    intro: "所有人在任何任务中按 G 都能查看。",
    text: "Markdown 正文",
    syntax: "# 标题，**加粗**，- 列表，| 表格 |，[文字](网址)。HTML 按原文显示，图片显示为链接。",
    length: (used, most) => `${used} / ${most} 字`,
    preview: "预览",
    empty: "写下的内容会显示在这里。",
    save: "保存",
    discard: "放弃修改",
    unsaved: "尚未保存",
    version: (number, time, author) => `第 ${number} 版，${author && `${author} `}保存于 ${time}`,
    changed: "你开始修改之后，别人保存过指南。下面是对方的版本，请把需要的内容并入你的版本。",
    theirs: "对方的版本",
    keepMine: "继续用我的版本",
    takeTheirs: "放弃我的版本",
  },
);

import { messages } from "../i18n/language";

export const useMessages = messages(
  {
    questions: "Questions",
    answered: (n: number, all: number) => `${n} of ${all} answered`,
    listen: "Start listening",
    listenOn: "Listen on",
    gate: {
      new: (seconds: number) =>
        `Listen first. You can write ${seconds ? `after ${seconds} seconds` : "as it plays"}, and submit once the song has played through.`,
      listen: (left: string) => `Just listen for now. Writing opens in ${left}.`,
      write: (left: string) => `You can write now. Seeking, speed and submitting open in ${left}.`,
      heard: "Heard through. You can seek, change the speed and submit.",
    },
    tagsOf: (label: string) => `${label}: tags`,
    textOf: (label: string) => `${label}: text`,
    noteOn: (label: string) => `${label} Note`,
    note: "A note, if you like",
    tagHint: "Characters, pinyin or initials",
    tagsFull: "That is the most",
    newTag: (tag: string) => `New tag: ${tag}`,
    removeTag: (tag: string) => `Remove ${tag}`,
    tagCount: (n: number, least: number, most: number) => `${n} / ${least}–${most} tags`,
    charCount: (n: number, least: number) => (least ? `${n} / ${least}+ chars` : `${n} chars`),
    tooLong: (n: number) => `${n} too many`,
    noPasting: "Pasting is switched off. Write it in your own words.",
  },
  {
    questions: "问题",
    answered: (n, all) => `已完成 ${n} / ${all}`,
    listen: "开始听歌",
    listenOn: "继续听",
    gate: {
      new: (seconds) =>
        `请先听歌。${seconds ? `${seconds} 秒后` : "播放后即"}可以填写，完整听完一遍才能提交。`,
      listen: (left) => `请先专心听，${left} 后可以填写。`,
      write: (left) => `现在可以填写了。再听 ${left} 即可拖动进度、调速和提交。`,
      heard: "已听完一遍，可以拖动进度、调速和提交。",
    },
    tagsOf: (label) => `${label}：标签`,
    textOf: (label) => `${label}：文字`,
    noteOn: (label) => `${label}备注`,
    note: "备注（选填）",
    tagHint: "输入汉字、拼音或首字母",
    tagsFull: "标签已满",
    newTag: (tag) => `新标签：${tag}`,
    removeTag: (tag) => `删除“${tag}”`,
    tagCount: (n, least, most) => `${n} / ${least}–${most} 个`,
    charCount: (n, least) => (least ? `${n} / 至少 ${least} 字` : `${n} 字`),
    tooLong: (n) => `超出 ${n} 字`,
    noPasting: "这里不能粘贴，请用自己的话来写。",
  },
);

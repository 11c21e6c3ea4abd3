import { messages } from "../i18n/language";

export const useMessages = messages(
  {
    states: {
      untouched: "No changes yet",
      saving: "Saving…",
      saved: "Draft saved",
      local: "Saved on this device only",
      unsaved: "Not saved: keep this tab open",
      stale: "Changed in another window",
      lost: "Cannot be saved",
    },
    stale: "This draft was saved from another window. What you see here is kept until you choose.",
    keep: { mine: "Keep this one", theirs: "Load the other" },
    back: "Back to your work",
    history: "History",
    undo: "Undo",
    redo: "Redo",
  },
  {
    states: {
      untouched: "尚未修改",
      saving: "保存中…",
      saved: "草稿已保存",
      local: "仅保存在本机",
      unsaved: "未保存，请勿关闭页面",
      stale: "已在其他窗口修改",
      lost: "无法保存",
    },
    stale: "这份草稿已在另一个窗口保存过。在你做出选择前，这里的内容会一直保留。",
    keep: { mine: "保留这一份", theirs: "载入另一份" },
    back: "返回任务列表",
    history: "历史",
    undo: "撤销",
    redo: "重做",
  },
);

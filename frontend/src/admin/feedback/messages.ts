import { messages } from "../../i18n/language";

export const useMessages = messages(
  {
    showAnswered: "Show answered notes too",
    none: "Nobody has sent feedback yet.",
    allAnswered: "No feedback is waiting for a reply.",
    reply: "Reply",
    changeReply: "Change the reply",
    yourReply: "Your reply",
    whereItShows: "The sender is told of it, also in the middle of a task.",
    gold: "Gold task",
    keepGoldHidden: "The sender does not know that this was a gold task. Do not say so.",
    send: "Send",
    cancel: "Cancel",
  },
  {
    showAnswered: "同时显示已回复的",
    none: "还没有人提交反馈。",
    allAnswered: "没有待回复的反馈。",
    reply: "回复",
    changeReply: "修改回复",
    yourReply: "你的回复",
    whereItShows: "对方会收到提示，做任务时也能看到。",
    gold: "金标准题",
    keepGoldHidden: "对方不知道这是金标准题，回复时请勿提及。",
    send: "发送",
    cancel: "取消",
  },
);

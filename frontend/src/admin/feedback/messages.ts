import { messages } from "../../i18n/language";

export const useMessages = messages(
  {
    showAnswered: "Show answered notes too",
    none: "Nobody has sent feedback yet.",
    allAnswered: "No feedback is waiting for a reply.",
    reply: "Reply",
    changeReply: "Change the reply",
    yourReply: "Your reply",
    whereItShows: "The sender reads it on their Earnings page.",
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
    whereItShows: "对方会在“收入”页看到。",
    send: "发送",
    cancel: "取消",
  },
);

import { messages } from "../i18n/language";

export const useMessages = messages(
  {
    news: "Replies and decisions",
    waiting: (n: number) => `New replies to your reports and appeals: ${n}`,
    short: (n: number) => `New replies: ${n}`,
    read: "Read",
    kept: "You can read these again on the Earnings page.",
  },
  {
    news: "回复与裁定",
    waiting: (n) => `你的反馈和申诉有 ${n} 条新回复`,
    short: (n) => `${n} 条新回复`,
    read: "查看",
    kept: "以后可以在“收入”页再次查看。",
  },
);

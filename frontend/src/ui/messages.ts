import { messages } from "../i18n/language";

export const useMessages = messages(
  {
    close: "Close",
    cancel: "Cancel",
    loading: "Loading…",
    retry: "Try again",
    more: "Show more",
    offline: "The server cannot be reached. Check your connection.",
    broken: "Something went wrong. Try again, and tell the admin if it goes on.",
  },
  {
    close: "关闭",
    cancel: "取消",
    loading: "加载中…",
    retry: "重试",
    more: "显示更多",
    offline: "连不上服务器，请检查网络。",
    broken: "出错了，请重试；如果反复出现，请告知管理员。",
  },
);

import { messages } from "../i18n/language";

export const useMessages = messages(
  { instrumental: "Instrumental", rhymes: "Rhymes" },
  { instrumental: "纯音乐，无歌词", rhymes: "押韵" },
);

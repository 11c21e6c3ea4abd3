import { messages } from "../i18n/language";

export const useMessages = messages(
  { instrumental: "Instrumental", rhymes: "Rhymes", lyrics: "Lyrics" },
  { instrumental: "纯音乐，无歌词", rhymes: "押韵", lyrics: "歌词" },
);

import { messages } from "../i18n/language";

export const useMessages = messages(
  {
    guidelines: "Guidelines",
    none: "The admin has not written any guidelines yet.",
    changed: (time: string) => `Last changed ${time}`,
  },
  {
    guidelines: "指南",
    none: "管理员还没有编写标注指南。",
    changed: (time) => `最后修改于 ${time}`,
  },
);

import { messages } from "../i18n/language";

export const useMessages = messages(
  {
    skipped: (reasons: string) => `Skipped: ${reasons}`,
    tooHard: "Too hard to judge",
    yes: "Yes",
    no: "No",
    none: "None applies",
    blank: "Not answered",
    total: (points: number) => `Score: ${points} / 100`,
    reason: "Inspector's reason",
  },
  {
    skipped: (reasons) => `已跳过：${reasons}`,
    tooHard: "难以判定",
    yes: "是",
    no: "否",
    none: "无",
    blank: "未作答",
    total: (points) => `得分：${points} / 100`,
    reason: "质检员的意见",
  },
);

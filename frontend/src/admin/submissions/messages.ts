import { messages } from "../../i18n/language";

export const useMessages = messages(
  {
    submission: "Submission",
    everyone: "Everyone",
    none: "Nothing has been submitted yet.",
    submitted: "Submitted",
    amount: "Amount",
    activeTime: "Time on task",
    playedTime: "Audio played",
    seeks: "Seeks",
    spotCheck: "Spot-check",
    giveBack: "Return to writer",
    giveBackTitle: "Return this description to its writer?",
    giveBackWarning:
      "They get it back as a draft to mend, in place of someone else starting over. The rejection stays on their record.",
    givenBack: "The writer now holds this description as a task.",
  },
  {
    submission: "提交",
    everyone: "全部人员",
    none: "还没有提交记录。",
    submitted: "提交时间",
    amount: "金额",
    activeTime: "用时",
    playedTime: "播放时长",
    seeks: "跳转次数",
    spotCheck: "抽查",
    giveBack: "退回作者",
    giveBackTitle: "把这份描述退回给作者？",
    giveBackWarning: "作者会拿回草稿继续修改，不再另找人重写。这次未通过仍计入其记录。",
    givenBack: "已退回，这份描述现在是作者手上的任务。",
  },
);

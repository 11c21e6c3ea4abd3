import { messages } from "../../i18n/language";

const s = (count: number) => (count === 1 ? "" : "s");

export const useMessages = messages(
  {
    queues: "Queues",
    groups: "Groups",
    people: "People",
    done: "Done",
    submitted: "Submitted",
    passRate: "Pass rate",
    overturned: "Overturned",
    pay: "Pay for work",
    attention: "Needs attention",
    calm: "Nothing is waiting for you.",
    setAside: (count: number) => `Song${s(count)} set aside`,
    unanswered: "Unanswered feedback",
    suspended: (count: number): string => (count === 1 ? "Person suspended" : "People suspended"),
    appeals: {
      for_admin: (count: number) => `Appeal${s(count)} for you to hear`,
      open: (count: number) => `Open appeal${s(count)} in all`,
      in_doubt: (count: number) => `Appeal${s(count)} that put a gold song in doubt`,
    },
    flagged: (count: number) => `${count === 1 ? "Person" : "People"} with signals to look at`,
    failedTrainees: (role: string, count: number) => `${role} trainee${s(count)} who failed`,
    newTags: (count: number) => `New tag${s(count)} to review`,
    checksWaiting: (kind: string, count: number) => `${kind}${s(count)} waiting`,
    blocked: (kind: string, count: number) => `${kind} task${s(count)} that nobody can take`,
    blockages: {
      nobody_has_role: (role: string) => `No active member has the role “${role}”.`,
      all_involved: (role: string) =>
        `Every member with the role “${role}” has had a part already.`,
    },
    takeOrHire: "Add someone, or take the task yourself from its song:",
    wholeQueue: "The whole queue",
    firstSteps: "First steps",
    steps: {
      policy: {
        name: "Check the policy",
        why: "Pay, limits and pass marks. The currency is fixed once work has been claimed.",
      },
      questionnaire: {
        name: "Check the questionnaire",
        why: "What amateurs and professionals are asked about each song.",
      },
      import: { name: "Import songs", why: "Audio files with lyric files of the same name." },
      people: {
        name: "Add people",
        why: "A song needs two professionals, an amateur and an inspector.",
      },
    },
  },
  {
    queues: "任务队列",
    groups: "各组进度",
    people: "人数",
    done: "已完成",
    submitted: "提交数",
    passRate: "通过率",
    overturned: "被推翻",
    pay: "计件报酬",
    attention: "待处理",
    calm: "没有需要你处理的事项。",
    setAside: () => "已搁置的歌曲",
    unanswered: "未回复的反馈",
    suspended: () => "被暂停的人员",
    appeals: {
      for_admin: () => "等你裁定的申诉",
      open: () => "全部未结的申诉",
      in_doubt: () => "使金标准歌曲存疑的申诉",
    },
    flagged: () => "有异常信号待查看的人员",
    failedTrainees: (role) => `未通过培训的${role}`,
    newTags: () => "待审核的新标签",
    checksWaiting: (kind) => `待处理的${kind}`,
    blocked: (kind) => `无人能领取的${kind}任务`,
    blockages: {
      nobody_has_role: (role) => `没有在岗的${role}。`,
      all_involved: (role) => `所有${role}都已参与过这些歌。`,
    },
    takeOrHire: "请添加人员，或到歌曲页面亲自领取：",
    wholeQueue: "查看整个队列",
    firstSteps: "开始之前",
    steps: {
      policy: { name: "检查规则", why: "报酬、上限和及格线。有人领取任务后，币种不能再改。" },
      questionnaire: { name: "检查问卷", why: "业余和专业标注员要为每首歌回答的问题。" },
      import: { name: "导入歌曲", why: "音频文件，以及同名的歌词文件。" },
      people: { name: "添加人员", why: "每首歌需要两位专业标注员、一位业余标注员和一位质检员。" },
    },
  },
);

import { messages } from "../i18n/language";

const items = (count: number) => `${count} more ${count === 1 ? "item" : "items"}`;

/** Joins sentences, leaving out those whose condition failed. */
const joinedBy =
  (gap: string) =>
  (...sentences: (string | false)[]) =>
    sentences.filter(Boolean).join(gap);

export const useStandingWords = messages(
  {
    prose: joinedBy(" "),
    standing: "Standing",
    record: (passed: number, judged: number, rate: string) =>
      `Your recent pass rate is ${rate}: ${passed} of ${judged} passed.`,
    noRecord: "No work counts towards your pass rate yet.",

    warned: (rate: string) =>
      `You have a warning: your pass rate is under ${rate} by more than bad luck explains. It ends by itself as more of your work passes.`,
    toWarning: (fails: number) => `At least ${items(fails)} would have to fail before a warning.`,
    toSuspension: (fails: number) =>
      `You could be suspended after ${fails} more ${fails === 1 ? "failure" : "failures"}.`,
    causes: {
      pass_rate: (rate: string) =>
        `Your pass rate fell under ${rate} by more than bad luck explains.`,
      unread: () => "Several of your answers left the suggestion unchanged, and it was wrong.",
      admin: () => "The admin suspended you, and can tell you why.",
    },
    stillPaid:
      "You cannot take tasks until the admin lifts the suspension. What you earned is still paid.",
    readWhy: "The list of submissions below says what failed, and why.",
    mayAppeal: (days: number) => `If a verdict is wrong, appeal it within ${days} days.`,
    appealLifts: "The suspension ends by itself if appeals remove its grounds.",
    seeStanding: "See your standing",

    periodRecord: (passed: number, judged: number) =>
      `This pay period: ${passed} of ${judged} passed.`,
    tooFew: (more: number) => `A bonus or penalty needs ${items(more)} judged.`,
    bonus: (sum: string) => `If it closed now, you would get a bonus of ${sum}.`,
    penalty: (sum: string) => `If it closed now, a penalty of ${sum} would come off your pay.`,
    neither: "If it closed now, there would be no bonus and no penalty.",
    toBonus: (passes: number) => `The bonus needs ${items(passes)} to pass, with none failing.`,
    outOfPenalty: (passes: number) =>
      `To avoid it, you need ${items(passes)} to pass, with none failing.`,

    howItCounts: "How bonuses, penalties and warnings work",
    countedRule:
      "Your pass rate counts scored descriptions and structure answers. Songs ruled too hard do not count, nor do unaudited agreements on an untouched suggestion.",
    bonusRule: (judged: number, rate: string, share: string) =>
      `With at least ${judged} judged items in a pay period, a pass rate of ${rate} or more adds ${share}.`,
    penaltyRule: (rate: string, share: string) => `One under ${rate} takes ${share} off.`,
    warningRule: (window: number, least: number, warn: string, suspend: string) =>
      `Over your last ${window} judged items (at least ${least}), a pass rate clearly under ${warn} brings a warning, and one clearly under ${suspend} a suspension. “Clearly” means by more than bad luck explains.`,
    allowance: (upper: string) => `Allowing for bad luck, yours counts as ${upper}.`,
    unreadRule:
      "Check every suggestion against the song. Handing in wrong ones unchanged, again and again, brings a suspension whatever your pass rate.",
    debtRule:
      "A verdict that changes later is corrected on your next statement. A payout is never negative: what is left is carried forward as a debt.",
  },
  {
    prose: joinedBy(""),
    standing: "质量状态",
    record: (passed, judged, rate) =>
      `最近判定的 ${judged} 项中，${passed} 项通过，通过率 ${rate}。`,
    noRecord: "还没有计入通过率的工作。",

    warned: (rate) => `你收到了警告：通过率明显低于 ${rate}。通过的工作多了，警告会自动解除。`,
    toWarning: (fails) => `至少再有 ${fails} 项未通过，才会被警告。`,
    toSuspension: (fails) => `再有 ${fails} 项未通过，就可能被暂停。`,
    causes: {
      pass_rate: (rate) => `暂停的原因是你的通过率明显低于 ${rate}。`,
      unread: () => "暂停的原因是你多次原样提交了有错误的建议。",
      admin: () => "此次暂停由管理员决定，原因请向管理员了解。",
    },
    stillPaid: "管理员解除暂停之前，你不能领取任务。已有的收入照常发放。",
    readWhy: "下方的提交记录注明了未通过的原因。",
    mayAppeal: (days) => `如果认为判定有误，可在 ${days} 天内申诉。`,
    appealLifts: "申诉成立后，若暂停的理由不再存在，暂停会自动解除。",
    seeStanding: "查看质量状态",

    periodRecord: (passed, judged) => `本期判定的 ${judged} 项中，${passed} 项通过。`,
    tooFew: (more) => `再判定 ${more} 项，才开始计算奖励或扣减。`,
    bonus: (sum) => `如果现在结算，你将获得奖励 ${sum}。`,
    penalty: (sum) => `如果现在结算，将被扣减 ${sum}。`,
    neither: "如果现在结算，既无奖励，也无扣减。",
    toBonus: (passes) => `再连续通过 ${passes} 项，即可获得奖励。`,
    outOfPenalty: (passes) => `再连续通过 ${passes} 项，即可免于扣减。`,

    howItCounts: "奖励、扣减和警告怎么算",
    countedRule:
      "通过率统计被评分的描述和结构标注。难以判定的歌不计入；两人都未改动建议且未经复核的也不计入。",
    bonusRule: (judged, rate, share) =>
      `一个结算期内判定满 ${judged} 项时，通过率达到 ${rate}，奖励 ${share}。`,
    penaltyRule: (rate, share) => `低于 ${rate}，扣减 ${share}。`,
    warningRule: (window, least, warn, suspend) =>
      `最近判定的 ${window} 项（至少 ${least} 项）中，通过率明显低于 ${warn} 会被警告，明显低于 ${suspend} 会被暂停。“明显”是指无法用运气不好来解释。`,
    allowance: (upper) => `考虑运气因素后，你的通过率按 ${upper} 计。`,
    unreadRule: "每份建议都要对照歌曲检查。多次原样提交有错误的建议，无论通过率多少，都会被暂停。",
    debtRule: "事后改判的差额计入下一张结算单。实发金额不会为负，不足的部分作为欠款结转。",
  },
);

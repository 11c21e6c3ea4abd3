import type { Kind, Label, Outcome, Role, SkipReason } from "../api/shapes";
import { messages } from "./language";

interface Words {
  roles: Record<Role, string>;
  kinds: Record<Kind, string>;
  labels: Record<Label, string>;
  skipReasons: Record<SkipReason, string>;
  outcomes: Record<Outcome, string>;
  standings: Record<"good" | "warned" | "suspended", string>;
}

/** Looks up a name that the API types as any string, such as a kind. */
export function wordFor(words: Record<string, string>, name: string): string {
  return words[name] ?? name;
}

/** The words of the workflow, which every screen shares. */
export const useWords = messages<Words>(
  {
    roles: {
      professional: "Professional",
      amateur: "Amateur",
      inspector: "Inspector",
      admin: "Admin",
      researcher: "Researcher",
    },
    kinds: {
      structure: "Structure",
      arbitration: "Arbitration",
      audit: "Audit",
      description: "Description",
      scoring: "Scoring",
      ruling_check: "Ruling check",
      score_check: "Score check",
      ruling_appeal: "Structure appeal",
      score_appeal: "Score appeal",
      structure_practice: "Structure practice",
      description_practice: "Description practice",
      practice_scoring: "Practice scoring",
      calibration: "Calibration",
    },
    labels: {
      intro: "Intro",
      verse: "Verse",
      "pre-chorus": "Pre-chorus",
      chorus: "Chorus",
      bridge: "Bridge",
      interlude: "Interlude",
      ending: "Ending",
    },
    skipReasons: {
      not_mandarin: "Not Mandarin",
      no_vocals: "No vocals",
      overlapping_vocals: "Overlapping vocals",
      poor_audio: "Poor audio",
      lyrics_mismatch: "Lyrics do not match",
      explicit: "Pornographic or violent",
      unsuitable: "Otherwise unsuitable",
    },
    outcomes: {
      agreed: "Agreed",
      right: "Right",
      wrong: "Wrong",
      too_hard: "Too hard",
      missed_skip: "Should have been skipped",
      partner_skipped: "Skipped by the partner",
      skip_agreed: "Skip agreed",
      skip_right: "Rightly skipped",
      skip_bad_reason: "Skipped for a wrong reason",
      skip_wrong: "Wrongly skipped",
      unjudged: "Closed unjudged",
      accepted: "Accepted",
      rejected: "Rejected",
      chose: "Chose an answer",
      corrected: "Corrected",
      ruled_too_hard: "Ruled too hard",
      ruled_skip: "Ruled a skip",
      ruled_reasons: "Ruled on the reasons",
      ruled_skips_wrong: "Overruled both skips",
      audited: "Audited",
      scored: "Scored",
      heard_appeal: "Ruled on an appeal",
      overturned: "Overturned",
    },
    standings: { good: "Good", warned: "Warned", suspended: "Suspended" },
  },
  {
    roles: {
      professional: "专业标注员",
      amateur: "业余标注员",
      inspector: "质检员",
      admin: "管理员",
      researcher: "研究员",
    },
    kinds: {
      structure: "结构标注",
      arbitration: "仲裁",
      audit: "复核",
      description: "音乐描述",
      scoring: "描述评分",
      ruling_check: "裁定抽查",
      score_check: "评分抽查",
      ruling_appeal: "结构申诉",
      score_appeal: "评分申诉",
      structure_practice: "结构练习",
      description_practice: "描述练习",
      practice_scoring: "练习评分",
      calibration: "评分校准",
    },
    labels: {
      intro: "前奏",
      verse: "主歌",
      "pre-chorus": "预副歌",
      chorus: "副歌",
      bridge: "桥段",
      interlude: "间奏",
      ending: "尾声",
    },
    skipReasons: {
      not_mandarin: "不是普通话",
      no_vocals: "没有人声",
      overlapping_vocals: "人声重叠",
      poor_audio: "音质太差",
      lyrics_mismatch: "歌词与音频不符",
      explicit: "色情或暴力",
      unsuitable: "其他不宜标注的情况",
    },
    outcomes: {
      agreed: "两人一致",
      right: "正确",
      wrong: "有误",
      too_hard: "难以判定",
      missed_skip: "本应跳过",
      partner_skipped: "对方正确跳过",
      skip_agreed: "一致跳过",
      skip_right: "跳过正确",
      skip_bad_reason: "跳过理由有误",
      skip_wrong: "不应跳过",
      unjudged: "未判定即结束",
      accepted: "已通过",
      rejected: "未通过",
      chose: "采纳了答案",
      corrected: "作了更正",
      ruled_too_hard: "裁定为难以判定",
      ruled_skip: "裁定跳过",
      ruled_reasons: "裁定了跳过理由",
      ruled_skips_wrong: "驳回双方的跳过",
      audited: "已复核",
      scored: "已评分",
      heard_appeal: "已裁定申诉",
      overturned: "被推翻",
    },
    standings: { good: "良好", warned: "已警告", suspended: "已暂停" },
  },
);

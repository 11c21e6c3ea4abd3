import { messages } from "../i18n/language";

export const useMessages = messages(
  {
    navigation: "Main",
    campaign: "Campaign",
    work: "Work",
    earnings: "Earnings",
    admin: "Admin",
    data: "Data",
    noCampaign: "You are in no campaign yet. Ask an admin to add you.",
    notFound: "There is no such page, or your role does not open it.",
    home: "Go to the start",
    crashed: "This page failed. Your drafts are kept; reload to go on.",
    reload: "Reload",
  },
  {
    navigation: "主导航",
    campaign: "项目",
    work: "任务",
    earnings: "收入",
    admin: "管理",
    data: "数据",
    noCampaign: "你还没有加入任何项目，请联系管理员。",
    notFound: "页面不存在，或你的角色无权查看。",
    home: "返回首页",
    crashed: "页面出错了。草稿已保留，刷新后可继续。",
    reload: "刷新",
  },
);

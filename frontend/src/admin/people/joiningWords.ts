import { messages } from "../../i18n/language";

const accounts = (count: number) => `${count} ${count === 1 ? "account" : "accounts"}`;

/** Invitation links, and accounts from a spreadsheet. */
export const useJoiningWords = messages(
  {
    invitations: "Invitation links",
    invitationsAbout: "Whoever has a link can join, with a new account or the one they have.",
    noInvitations: "There are no links yet.",
    newLink: "New link",
    makeLink: "Create link",
    theLink: "The invitation link",
    uses: "How many people may join",
    days: "Days until it expires",
    joined: "Joined",
    validUntil: "Valid until",
    states: { open: "Open", used: "Used up", expired: "Expired", revoked: "Revoked" },
    revoke: "Revoke",
    revokeTitle: "Revoke this link?",
    revokeWarning: "Nobody else can join with it. Those who have joined stay.",
    import: "From a spreadsheet",
    importTitle: "Create accounts from a spreadsheet",
    importAbout:
      "An Excel or CSV file of up to 500 people and 2 MB. It needs a Username column, and may have Name, Roles, Group and Daily quota. You see every row before anything is created.",
    file: "File",
    defaultRole: "Role for rows without one",
    template: "Download a template",
    tooLarge: (name: string) => `${name} is over 2 MB.`,
    summary: (fresh: number, members: number, bad: number) =>
      `New: ${fresh}. In the campaign already: ${members}. To put right: ${bad}.`,
    rows: "Rows of the file",
    row: "Row",
    result: "Result",
    results: { new: "New account", member: "Member, left as is" },
    createAccounts: (count: number) => `Create ${accounts(count)}`,
    badLeftOut: "Rows with a fault are left out. You can correct them and upload the file again.",
    created: (count: number) => `Created ${accounts(count)}.`,
    handOut:
      "Each person chooses their password at a link of their own, which works once, within 7 days. Send each only their own. For new links later, tick the people in the list.",
    leftOut: "Left out",
  },
  {
    invitations: "邀请链接",
    invitationsAbout: "拿到链接的人可以注册新账号加入，也可以用已有账号加入。",
    noInvitations: "还没有邀请链接。",
    newLink: "新建链接",
    makeLink: "生成链接",
    theLink: "邀请链接已生成",
    uses: "可加入人数",
    days: "有效天数",
    joined: "已加入",
    validUntil: "有效期至",
    states: { open: "有效", used: "名额已满", expired: "已过期", revoked: "已撤销" },
    revoke: "撤销",
    revokeTitle: "撤销这个链接？",
    revokeWarning: "其他人将无法再用它加入，已加入的人不受影响。",
    import: "表格导入",
    importTitle: "从表格批量创建账号",
    importAbout:
      "支持 Excel 或 CSV 文件，最多 500 人、2 MB。必须有“用户名”列，还可以有“姓名”“角色”“分组”“每日限额”。创建前会逐行预览。",
    file: "文件",
    defaultRole: "未填角色的行设为",
    template: "下载模板",
    tooLarge: (name) => `${name} 超过 2 MB。`,
    summary: (fresh, members, bad) =>
      `新账号 ${fresh} 个，已在项目中 ${members} 人，有问题 ${bad} 行。`,
    rows: "文件中的各行",
    row: "行号",
    result: "结果",
    results: { new: "新账号", member: "已是成员，不变" },
    createAccounts: (count) => `创建 ${count} 个账号`,
    badLeftOut: "有问题的行会被跳过，改好后可以重新上传整个文件。",
    created: (count) => `已创建 ${count} 个账号。`,
    handOut:
      "每人通过自己的专属链接设置密码，链接 7 天内有效，只能使用一次。请单独发给本人，不要发到群里。以后需要新链接时，在列表中勾选这些人即可。",
    leftOut: "已跳过的行",
  },
);

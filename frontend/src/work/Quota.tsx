import { useQuery } from "@tanstack/react-query";
import { api, call } from "../api/client";
import { useFormats } from "../i18n/formats";
import { messages } from "../i18n/language";
import { Notice } from "../ui/States";
import { handedBack } from "./ahead";

const REFRESH_MS = 60_000;

const useMessages = messages(
  {
    taken: (submitted: number, limit: number) =>
      `Today you have submitted ${submitted} of your daily quota of ${limit}.`,
    held: (count: number) => `You hold ${count} more.`,
    reached: (when: string) => `You can take new paid tasks again from ${when}.`,
  },
  {
    taken: (submitted, limit) => `今天已提交 ${submitted} 个任务，每日限额为 ${limit} 个。`,
    held: (count) => `手上还有 ${count} 个。`,
    reached: (when) => `${when} 起可以继续领取计酬任务。`,
  },
);

export function Quota({ campaign }: { campaign: string }) {
  const t = useMessages();
  const { dateTime } = useFormats();
  const { data } = useQuery({
    queryKey: ["work", campaign, "quota"],
    async queryFn() {
      await handedBack();
      const params = { path: { campaign } };
      return (await call(api.GET("/api/campaigns/{campaign}/me/quota/", { params }))) ?? null;
    },
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  if (!data) return null;
  const { submitted, held, limit } = data;
  const reached = submitted + held >= limit;
  return (
    <Notice tone={reached ? "warn" : "neutral"}>
      <span>{t.taken(submitted, limit)}</span>
      {held > 0 && <span>{t.held(held)}</span>}
      {reached && <span>{t.reached(dateTime(data.renews_at))}</span>}
    </Notice>
  );
}

import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, call } from "../../api/client";
import { Badge } from "../../ui/States";
import { useCampaign } from "../campaign";
import { useMessages } from "./messages";
import { Planted, Result } from "./results";

export function SubmissionGold({ id }: { id: number }) {
  const t = useMessages();
  const { campaign, key, to } = useCampaign();
  const params = { path: { campaign }, query: { submission: id } };
  const task = useQuery({
    queryKey: key("gold", "submission", id),
    queryFn: () => call(api.GET("/api/campaigns/{campaign}/gold/tasks/", { params })),
  }).data?.items[0];
  if (!task) return null;
  return (
    <p className="row">
      <Badge tone="accent">{t.isGold}</Badge>
      <Result task={task} />
      <Planted task={task} />
      <Link href={to(`/submissions/${task.reference}`)}>{t.reference}</Link>
    </p>
  );
}

import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import { ErrorNotice } from "../../ui/States";
import { useCampaign } from "../campaign";
import { FlagView } from "./FlagView";

export function SubmissionFlags({ id }: { id: number }) {
  const { campaign, key } = useCampaign();
  const params = { path: { campaign }, query: { answer: id } };
  const query = useQuery({
    queryKey: key("submission-flags", id),
    queryFn: () => call(api.GET("/api/campaigns/{campaign}/flags/", { params })),
  });
  return (
    <>
      <ErrorNotice error={query.error} onRetry={() => query.refetch()} />
      {query.data?.items.map((flag) => (
        <FlagView key={flag.id} flag={flag} />
      ))}
    </>
  );
}

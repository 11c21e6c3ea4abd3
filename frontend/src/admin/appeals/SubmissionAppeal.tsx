import { useQuery } from "@tanstack/react-query";
import { ErrorNotice } from "../../ui/States";
import { useCampaign } from "../campaign";
import { AdminAppeal } from "./AdminAppeal";
import { loadAppeals } from "./load";

/** The appeals of this submission, against it, or decided by it. */
export function SubmissionAppeal({ id }: { id: number }) {
  const { campaign, key } = useCampaign();
  const query = useQuery({
    queryKey: key("appeals", "of", id),
    queryFn: () => loadAppeals(campaign, { submission: id }),
  });
  return (
    <>
      <ErrorNotice error={query.error} onRetry={() => query.refetch()} />
      {query.data?.items.map((appeal) => (
        <AdminAppeal key={appeal.id} appeal={appeal} />
      ))}
    </>
  );
}

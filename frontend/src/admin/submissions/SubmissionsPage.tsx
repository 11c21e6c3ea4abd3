import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import { useCampaign } from "../campaign";
import { FilterSearch } from "../filters";
import { PageHead } from "../Headings";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { SubmissionFilters, useSubmissionFilters } from "./SubmissionFilters";
import { SubmissionList } from "./SubmissionList";

export function SubmissionsPage() {
  const t = useMessages();
  const words = useAdminWords();
  const { campaign, key, money } = useCampaign();
  const filters = useSubmissionFilters();
  const { data: total } = useQuery({
    queryKey: key("submissions-total", filters),
    queryFn: () =>
      call(
        api.GET("/api/campaigns/{campaign}/submissions/total/", {
          params: { path: { campaign }, query: filters },
        }),
      ),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <PageHead title={words.pages.submissions}>
        <span className="muted">{total && t.total(total.count, money(total.amount_minor))}</span>
        <FilterSearch label={words.searchSongs} />
      </PageHead>
      <SubmissionFilters />
      <SubmissionList filters={filters} />
    </>
  );
}

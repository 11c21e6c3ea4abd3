import { Link } from "wouter";
import { api, call } from "../../api/client";
import { useFormats } from "../../i18n/formats";
import { PagedList } from "../../ui/PagedList";
import { Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { FilterSelect, useFilter } from "../filters";
import { PersonLink, SongLink } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { Planted, RESULTS, Result } from "./results";

export function GoldTasks() {
  const t = useMessages();
  const words = useAdminWords();
  const { dateTime } = useFormats();
  const { campaign, key, to } = useCampaign();
  const [chosen] = useFilter("result");
  const query = {
    person: Number(useFilter("person")[0]) || undefined,
    song: Number(useFilter("song")[0]) || undefined,
    result: RESULTS.find((result) => result === chosen),
  };
  const options = RESULTS.map((result): [string, string] => [result, t[result]]);
  return (
    <>
      <div className="row">
        <FilterSelect name="result" label={t.result} all={t.allResults} options={options} />
        {(query.person || query.song) && (
          <Link href={to("/gold", { view: "tasks", result: chosen })}>{t.everyone}</Link>
        )}
      </div>
      <PagedList
        queryKey={key("gold", "tasks", query)}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/gold/tasks/", {
              params: { path: { campaign }, query: { ...query, before } },
            }),
          )
        }
        empty={words.noMatch}
      >
        {(tasks) => (
          <Table
            label={t.views.tasks}
            rows={tasks}
            rowKey={(task) => task.submission}
            columns={[
              {
                header: t.submitted,
                cell: (task) => (
                  <Link href={to(`/submissions/${task.submission}`)}>
                    {dateTime(task.created_at)}
                  </Link>
                ),
              },
              { header: words.person, cell: (task) => <PersonLink person={task.person} /> },
              { header: words.song, cell: (task) => <SongLink song={task.song} /> },
              { header: t.result, cell: (task) => <Result task={task} /> },
              { header: t.error, cell: (task) => <Planted task={task} /> },
            ]}
          />
        )}
      </PagedList>
    </>
  );
}

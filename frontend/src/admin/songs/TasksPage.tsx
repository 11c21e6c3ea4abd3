import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { useWords } from "../../i18n/words";
import { PagedList } from "../../ui/PagedList";
import { type Column, Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { FilterSelect, KindFilter, RoleFilter, useChosen, useWorkingRoles } from "../filters";
import { PageHead } from "../Headings";
import { SongLink } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { useTaskColumns } from "./tasks";

export function TasksPage() {
  const t = useMessages();
  const words = useAdminWords();
  const { dateTime } = useFormats();
  const { campaign, key } = useCampaign();
  const states = { waiting: words.waiting, held: words.held };
  const kind = useChosen("kind", useWords().kinds);
  const role = useChosen("role", useWorkingRoles());
  const state = useChosen("state", states);
  const columns: Column<Shapes["QueuedTask"]>[] = [
    { header: words.song, cell: (task) => <SongLink song={task.song} /> },
    {
      header: t.opened,
      cell: (task) => <span className="muted">{dateTime(task.created_at)}</span>,
    },
    ...useTaskColumns(),
  ];
  return (
    <>
      <PageHead title={words.pages.tasks}>
        <KindFilter />
        <RoleFilter />
        <FilterSelect
          name="state"
          label={t.state}
          all={t.anyState}
          options={Object.entries(states)}
        />
      </PageHead>
      <p className="muted">{t.takingIsUnpaid}</p>
      <PagedList
        queryKey={key("tasks", kind, role, state)}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/tasks/", {
              params: { path: { campaign }, query: { before, kind, role, state } },
            }),
          )
        }
        empty={kind || role || state ? words.noMatch : t.noTasks}
      >
        {(rows) => (
          <Table label={words.pages.tasks} columns={columns} rows={rows} rowKey={(r) => r.id} />
        )}
      </PagedList>
    </>
  );
}

import { useMe } from "../../account/session";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useWords, wordFor } from "../../i18n/words";
import type { Column } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { PersonLink } from "../links";
import { OpenTask } from "../OpenTask";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

export function useTaskColumns(): Column<Shapes["LiveTask"]>[] {
  const t = useMessages();
  const words = useAdminWords();
  const { kinds, roles } = useWords();
  const { campaign } = useCampaign();
  const me = useMe();
  const take = (id: number) =>
    call(
      api.POST("/api/campaigns/{campaign}/tasks/{id}/take/", {
        params: { path: { campaign, id } },
      }),
    );
  return [
    { header: words.kind, cell: (task) => wordFor(kinds, task.kind) },
    { header: words.role, cell: (task) => roles[task.role] },
    {
      header: t.holder,
      cell: ({ holder }) =>
        holder ? <PersonLink person={holder} /> : <span className="muted">{words.waiting}</span>,
    },
    {
      header: words.actions,
      numeric: true,
      cell: ({ id, holder }) =>
        (!holder || holder.id === me.id) && (
          <OpenTask small label={holder ? t.open : t.take} lease={() => take(id)} />
        ),
    },
  ];
}

import { api, call } from "../../api/client";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { useFilter } from "../filters";
import { useAdminWords } from "../words";
import { GroupField, SelectField } from "./fields";
import { useGroups } from "./members";
import { useMessages } from "./messages";

export function RenameGroup() {
  const t = useMessages();
  const words = useAdminWords();
  const { campaign } = useCampaign();
  const groups = useGroups();
  const [shown, show] = useFilter("group");
  const rename = async (form: FormData) => {
    const body = { old: `${form.get("old")}`, new: `${form.get("group")}`.trim() };
    const params = { path: { campaign } };
    await call(api.POST("/api/campaigns/{campaign}/groups/rename/", { params, body }));
    if (shown === body.old) show(body.new);
  };
  return (
    <Action
      variant="quiet"
      disabled={!groups.length}
      label={t.renameGroup}
      title={t.renameGroup}
      confirm={t.save}
      run={rename}
    >
      {(fault) => (
        <>
          <SelectField
            label={words.group}
            name="old"
            value={shown}
            options={groups.map((group) => [group, group])}
          />
          <GroupField label={t.newName} hint={t.newNameHint} error={fault("new")} />
        </>
      )}
    </Action>
  );
}

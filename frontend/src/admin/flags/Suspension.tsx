import { useMe } from "../../account/session";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { StandingBadge } from "../../earnings/Standing";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { personName } from "../links";
import { useMessages } from "../people/messages";

/** The button that suspends a person, or the badge that says that they are. */
export function Suspension(props: Pick<Shapes["FlaggedPerson"], "person" | "suspended">) {
  const { suspend } = useMessages();
  const params = { path: { campaign: useCampaign().campaign, id: props.person.id } };
  const own = props.person.id === useMe().id;
  if (props.suspended) return <StandingBadge status="suspended" />;
  const body = { suspended: true };
  return own ? null : (
    <Action
      small
      danger
      label={suspend.label}
      title={suspend.title(personName(props.person))}
      run={() => call(api.PUT("/api/campaigns/{campaign}/members/{id}/", { params, body }))}
    >
      <p>{suspend.warning}</p>
    </Action>
  );
}

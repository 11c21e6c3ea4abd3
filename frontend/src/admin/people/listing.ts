import { useWords } from "../../i18n/words";
import { useChosen, useFilter } from "../filters";
import { personName } from "../links";
import { sumOf } from "../PhaseCounts";
import { groupOf, inOrder, type Member } from "./members";
import { statusesOf, useStatusNames } from "./status";

type Order = (a: Member, b: Member) => number;

const by =
  (figure: (member: Member) => number): Order =>
  (a, b) =>
    figure(a) - figure(b);
const NOT_JUDGED = 2;

const ORDERS = {
  group: (a, b) => inOrder(groupOf(a), groupOf(b)),
  submitted: by(({ output }) => -sumOf(output.submitted)),
  pass_rate: by(({ output }) => (output.judged ? output.passed / output.judged : NOT_JUDGED)),
  overturned: by(({ output }) => -output.overturned),
  earned: by(({ output }) => -output.earned_minor),
  newest: by(({ person }) => -person.id),
} satisfies Record<string, Order>;

const byName: Order = (a, b) =>
  Number(b.active) - Number(a.active) || inOrder(personName(a.person), personName(b.person));

/** Those who match the filters in the address, in its order. */
export function useListed(members: Member[]) {
  const search = useFilter("q")[0].normalize("NFKC").trim().toLowerCase();
  const [group] = useFilter("group");
  const role = useChosen("role", useWords().roles);
  const status = useChosen("standing", useStatusNames());
  const order = useChosen("sort", ORDERS);
  return members
    .filter(
      (member) =>
        personName(member.person).normalize("NFKC").toLowerCase().includes(search) &&
        (!role || member.roles.includes(role)) &&
        (!group || groupOf(member) === group) &&
        (!status || statusesOf(member).includes(status)),
    )
    .sort((a, b) => (order && ORDERS[order](a, b)) || byName(a, b));
}

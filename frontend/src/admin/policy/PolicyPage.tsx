import { faultAt } from "../../api/problem";
import type { Version } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { Field } from "../../ui/Field";
import { Loaded } from "../../ui/States";
import { PageHead, Part } from "../Headings";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { RevisionForm } from "./RevisionForm";
import { type Revision, useCurrentPolicy, useRevision } from "./revision";
import {
  changesOf,
  currencyOf,
  differences,
  type Edits,
  type Path,
  read,
  SECTIONS,
  type Section,
  shown,
  UNITS,
} from "./settings";
import { useSettingWords } from "./settingWords";

export function PolicyPage() {
  return (
    <>
      <PageHead title={useAdminWords().pages.policy} />
      <Loaded query={useCurrentPolicy()}>{(current) => <Editor current={current} />}</Loaded>
    </>
  );
}

function Editor({ current }: { current: Version }) {
  const t = useMessages();
  const settings = useSettingWords();
  const { list } = useFormats();
  const revision = useRevision<Edits>("policy", current);
  const { base, origin, edits = {} } = revision;
  const currency = currencyOf(base.policy, edits);
  const theirs = differences(origin.policy, base.policy).map(
    (path) => `${settings[path][0]} (${shown(base.policy, path, currency)})`,
  );
  return (
    <RevisionForm
      revision={revision}
      changes={changesOf(edits, currency)}
      overtaken={theirs.length ? t.theyChanged(list(theirs)) : t.noClash}
    >
      {(Object.keys(SECTIONS) as Section[]).map((section) => (
        <Part card key={section} title={t.sections[section]}>
          <div className="settings">
            {(Object.keys(SECTIONS[section]) as Path[]).map((path) => (
              <Setting key={path} path={path} revision={revision} currency={currency} />
            ))}
          </div>
        </Part>
      ))}
    </RevisionForm>
  );
}

function Setting(props: { path: Path; revision: Revision<Edits>; currency: string }) {
  const t = useMessages();
  const { money } = useFormats();
  const { path, revision, currency } = props;
  const { base, edits = {}, saving } = revision;
  const [label, hint] = useSettingWords()[path];
  const unit = UNITS[path];
  const textAt = (at: Path) => edits[at] ?? shown(base.policy, at, currency);
  const { value, mistake } = read(path, textAt(path), currency);
  const edit = (text: string) => {
    const { [path]: _before, ...others } = edits;
    const next = text === shown(base.policy, path, currency) ? others : { ...others, [path]: text };
    if (Object.keys(next).length) revision.edit(next);
    else revision.discard();
  };

  let suffix = unit === "money" ? currency : t.units[unit];
  if (unit === "timesBase") {
    const baseFee = read("pay.base_minor", textAt("pay.base_minor"), currency).value;
    const fee = Math.round(Number(value) * Number(baseFee));
    if (Number.isFinite(fee)) suffix += ` = ${money(fee, currency)}`;
  }
  const Control = unit === "groups" ? "textarea" : "input";
  return (
    <Field
      label={label}
      hint={hint}
      error={mistake ? t.mistakes[mistake] : faultAt(saving.error, path)}
    >
      {(wiring) => (
        <div className="setting" data-edited={path in edits || undefined}>
          <Control
            {...wiring}
            aria-describedby={`${wiring.id}-unit ${wiring["aria-describedby"]}`}
            autoComplete="off"
            spellCheck={false}
            value={textAt(path)}
            onChange={(event) => edit(event.target.value)}
          />
          <span id={`${wiring.id}-unit`} className="muted figure">
            {suffix}
          </span>
        </div>
      )}
    </Field>
  );
}

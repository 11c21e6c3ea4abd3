import { useEffect, useEffectEvent, useState } from "react";
import { useSearchParams } from "wouter";
import { messages } from "../i18n/language";
import { useWords } from "../i18n/words";
import { useAdminWords } from "./words";

const TYPING_PAUSE_MS = 250;
const useAllRoles = messages("All roles", "全部角色");

/** A filter lives in the address, so that a link or the Back button restores it. */
export function useSetFilter() {
  const [, setParams] = useSearchParams();
  return (name: string, value: string) => {
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  };
}

export function useFilter(name: string) {
  const [params] = useSearchParams();
  const set = useSetFilter();
  return [params.get(name) ?? "", (value: string) => set(name, value)] as const;
}

/** The filter's value if it is one of the keys of `choices`. */
export function useChosen<T extends string>(name: string, choices: Record<T, unknown>) {
  const [value] = useFilter(name);
  return Object.hasOwn(choices, value) ? (value as T) : undefined;
}

interface SelectProps {
  name: string;
  label: string;
  /** The words for no filter. */
  all: string;
  /** Each value with its words. */
  options: [string, string][];
}

export function FilterSelect({ name, label, all, options }: SelectProps) {
  const [value, set] = useFilter(name);
  return (
    <select
      className="filter"
      aria-label={label}
      value={value}
      onChange={(event) => set(event.target.value)}
    >
      <option value="">{all}</option>
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
}

export function FilterDay({ name, label }: { name: string; label: string }) {
  const [value, set] = useFilter(name);
  return (
    <label className="row">
      <span className="muted">{label}</span>
      <input type="date" max="9999-12-31" value={value} onChange={(e) => set(e.target.value)} />
    </label>
  );
}

export function KindFilter() {
  const words = useAdminWords();
  const options = Object.entries(useWords().kinds);
  return <FilterSelect name="kind" label={words.kind} all={words.allKinds} options={options} />;
}

/** The roles that tasks are done in. */
export function useWorkingRoles() {
  const { professional, amateur, inspector, admin } = useWords().roles;
  return { professional, amateur, inspector, admin };
}

export function RoleFilter() {
  const label = useAdminWords().role;
  const options = Object.entries(useWorkingRoles());
  return <FilterSelect name="role" label={label} all={useAllRoles()} options={options} />;
}

/** Sets the filter `q` when the typing pauses, and not while pinyin is being composed. */
export function FilterSearch({ label }: { label: string }) {
  const [value, set] = useFilter("q");
  const [typed, setTyped] = useState<string | null>(null);
  const [composing, setComposing] = useState(false);
  const apply = useEffectEvent((text: string) => {
    set(text);
    setTyped(null);
  });
  useEffect(() => {
    if (typed === null || composing) return;
    const timer = setTimeout(() => apply(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, composing]);
  return (
    <input
      type="search"
      className="filter-search"
      aria-label={label}
      placeholder={label}
      maxLength={200}
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onCompositionStart={() => setComposing(true)}
      onCompositionEnd={() => setComposing(false)}
    />
  );
}

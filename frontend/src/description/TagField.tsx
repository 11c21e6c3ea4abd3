import { keepPreviousData, queryOptions, useQuery } from "@tanstack/react-query";
import { useCombobox } from "downshift";
import { type KeyboardEvent, useRef, useState } from "react";
import { cache } from "../api/cache";
import { api, call } from "../api/client";
import { composing } from "../keys/chords";
import { type Limits, mayBePinyin, tagChoices, withTags } from "./demands";
import { useMessages } from "./messages";

const lexiconQuery = (campaign: string, dimension: string, q: string) =>
  queryOptions({
    queryKey: ["lexicon", campaign, dimension, q],
    async queryFn() {
      const params = { path: { campaign }, query: { q, dimension, limit: 30 } };
      return (await call(api.GET("/api/campaigns/{campaign}/lexicon/", { params }))).items;
    },
    staleTime: 60_000,
    gcTime: 60_000,
    retry: false,
  });

interface Props {
  campaign: string;
  dimension: string;
  label: string;
  tags: string[];
  limits: Limits;
  invalid: boolean;
  describedBy: string;
  onChange: (change: (tags: string[]) => string[]) => void;
}

/** Tags from the lexicon, found by characters, pinyin or initials, or newly written. */
export function TagField({ campaign, dimension, label, tags, limits, onChange, ...aria }: Props) {
  const t = useMessages();
  const [text, setText] = useState("");
  const [isOpen, setOpen] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const typed = text.trim().replace(/\s+/g, " ");
  const full = tags.length >= limits.max_tags;
  const search = lexiconQuery(campaign, dimension, typed);
  const found = useQuery({
    ...search,
    enabled: isOpen && !full,
    placeholderData: keepPreviousData,
  });
  const items = full || found.isPending ? [] : tagChoices(typed, found.data ?? [], tags);

  const add = (written = "") => onChange((now) => withTags(now, written, limits.max_tags));
  const combobox = useCombobox({
    items,
    inputValue: text,
    selectedItem: null,
    isOpen,
    onIsOpenChange: (changes) => setOpen(!!changes.isOpen),
    onSelectedItemChange({ selectedItem }) {
      if (!selectedItem) return;
      add(selectedItem);
      setText("");
    },
    stateReducer(state, { type, changes }) {
      const types = useCombobox.stateChangeTypes;
      // Leaving the field chooses nothing, and the list stays open for the next tag.
      if (type === types.InputBlur) return { ...state, isOpen: false, highlightedIndex: -1 };
      if (type === types.InputClick) return { ...state, isOpen: true };
      const chose = type === types.ItemClick || type === types.InputKeyDownEnter;
      return chose ? { ...changes, isOpen: true, highlightedIndex: -1 } : changes;
    },
  });
  const { highlightedIndex } = combobox;

  const onKeyDown = (event: KeyboardEvent & { preventDownshiftDefault?: boolean }) => {
    if (composing(event.nativeEvent) || event.ctrlKey || event.metaKey) {
      event.preventDownshiftDefault = true;
    } else if (event.key === "Backspace" && !text && !event.repeat) {
      onChange((now) => now.slice(0, -1));
    } else if (event.key === "Enter" && typed && !full && !items[highlightedIndex]) {
      event.preventDownshiftDefault = true;
      setText("");
      // A quick typist is ahead of the search, and still means its first result.
      void cache.fetchQuery(search).then(
        (lexicon) => add(tagChoices(typed, lexicon, [])[0]),
        () => (mayBePinyin(typed) ? setText(text) : add(typed)),
      );
    }
  };
  const shown = isOpen && items.length > 0;
  const first =
    typed && !found.isPlaceholderData
      ? items.indexOf(tagChoices(typed, found.data ?? [], [])[0] ?? "")
      : -1;
  return (
    <div className="tag-field">
      <div className="tag-box" data-invalid={aria.invalid || undefined}>
        {tags.map((tag) => (
          <span key={tag} className="tag">
            {tag}
            <button
              type="button"
              aria-label={t.removeTag(tag)}
              onClick={() => {
                onChange((now) => now.filter((one) => one !== tag));
                input.current?.focus();
              }}
            >
              ×
            </button>
          </span>
        ))}
        <input
          {...combobox.getInputProps({
            ref: input,
            onKeyDown,
            // Downshift reports a change a render late, which would break a composition.
            onChange: (event) => setText((event.target as HTMLInputElement).value),
            onFocus: () => setOpen(true),
            "aria-label": t.tagsOf(label),
            "aria-expanded": shown,
            "aria-invalid": aria.invalid,
            "aria-describedby": aria.describedBy,
            placeholder: full ? t.tagsFull : t.tagHint,
            autoCapitalize: "none",
            maxLength: 100,
          })}
        />
      </div>
      <ul
        {...combobox.getMenuProps({ "aria-label": label })}
        className="tag-choices"
        hidden={!shown}
      >
        {shown &&
          items.map((item, index) => (
            <li
              key={item}
              {...combobox.getItemProps({ item, index })}
              data-active={index === (highlightedIndex < 0 ? first : highlightedIndex) || undefined}
            >
              {found.data?.includes(item) ? item : t.newTag(item)}
            </li>
          ))}
      </ul>
    </div>
  );
}

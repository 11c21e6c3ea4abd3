import { useEffect, useRef } from "react";

const FIELD = "input, textarea";

/** A ref for a form, in which each refusal brings the focus to the first field at fault. */
export function useFocusOnFault(refusal: unknown) {
  const form = useRef<HTMLElement>(null);
  useEffect(() => {
    const fault = refusal ? form.current?.querySelector(".fault") : null;
    const field = fault?.closest(`:has(${FIELD})`)?.querySelector<HTMLElement>(FIELD);
    field?.focus({ preventScroll: true });
    fault?.scrollIntoView({ block: "center" });
  }, [refusal]);
  return form;
}

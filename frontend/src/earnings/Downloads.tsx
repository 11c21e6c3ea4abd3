import { useMutation } from "@tanstack/react-query";
import { call } from "../api/client";
import { Button } from "../ui/Button";
import { ErrorNotice } from "../ui/States";

export const FORMATS = ["xlsx", "csv"] as const;
export type Format = (typeof FORMATS)[number];
type Reply = Promise<{ data?: Blob; response: Response }>;

/** Saves a reply that was asked for with `parseAs: "blob"`, under the name that the server gave. */
export async function saveFile(reply: Reply) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await call(reply));
  const disposition = (await reply).response.headers.get("Content-Disposition") ?? "";
  link.download = decodeURIComponent(disposition.match(/(?:"|'')([^"]+)/)?.[1] ?? "");
  link.click();
  URL.revokeObjectURL(link.href);
}

/** A button for each format. A plain link would not carry the reader's language. */
export function Downloads(props: {
  label: (format: string) => string;
  load: (format: Format) => Reply;
}) {
  const saving = useMutation({ mutationFn: (format: Format) => saveFile(props.load(format)) });
  return (
    <>
      {FORMATS.map((format) => (
        <Button key={format} busy={saving.isPending} onClick={() => saving.mutate(format)}>
          {props.label(format.toUpperCase())}
        </Button>
      ))}
      <ErrorNotice error={saving.error} />
    </>
  );
}

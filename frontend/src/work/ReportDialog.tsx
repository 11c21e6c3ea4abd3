import { useMutation } from "@tanstack/react-query";
import { api, call } from "../api/client";
import { faultAt } from "../api/problem";
import { forTask } from "../api/tasks";
import { Dialog, FormDialog } from "../ui/Dialog";
import { TextArea } from "../ui/Field";
import { Notice } from "../ui/States";
import { useMessages } from "./messages";

export function ReportDialog({ task, onClose }: { task: number; onClose: () => void }) {
  const t = useMessages();
  const report = useMutation({
    mutationFn: (form: FormData) => {
      const body = { text: `${form.get("text")}` };
      return call(api.POST("/api/tasks/{id}/feedback/", { ...forTask(task), body }));
    },
  });
  if (report.isSuccess) {
    return (
      <Dialog title={t.reportTitle} onClose={onClose}>
        <Notice tone="good">{t.reported}</Notice>
      </Dialog>
    );
  }
  const fault = faultAt(report.error, "text");
  return (
    <FormDialog
      title={t.reportTitle}
      action={t.send}
      onClose={onClose}
      onSubmit={report.mutate}
      busy={report.isPending}
      error={fault ? null : report.error}
    >
      <TextArea label={t.note} hint={t.noteHint} error={fault} name="text" rows={4} required />
    </FormDialog>
  );
}

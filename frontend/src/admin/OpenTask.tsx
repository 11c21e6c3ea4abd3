import { useMutation } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { useLocation } from "wouter";
import type { HeldTask } from "../api/shapes";
import { taskPath } from "../shell/paths";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNotice } from "../ui/States";
import { refresh, useCampaign } from "./campaign";

interface Props extends ComponentProps<typeof Button> {
  label: string;
  lease: () => Promise<HeldTask>;
}

/** A button that leases a task to the admin and goes to it. */
export function OpenTask({ label, lease, ...button }: Props) {
  const { campaign } = useCampaign();
  const [, navigate] = useLocation();
  const leasing = useMutation({
    mutationFn: lease,
    onSuccess: (task) => navigate(taskPath(task.id)),
  });
  const dismiss = () => {
    leasing.reset();
    refresh(campaign);
  };
  return (
    <>
      <Button {...button} busy={leasing.isPending} onClick={() => leasing.mutate()}>
        {label}
      </Button>
      {leasing.error && (
        <Dialog title={label} onClose={dismiss}>
          <ErrorNotice error={leasing.error} />
        </Dialog>
      )}
    </>
  );
}

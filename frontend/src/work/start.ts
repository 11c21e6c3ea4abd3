import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { cache } from "../api/cache";
import { claimTask, taskQuery } from "../api/tasks";
import { taskPath } from "../shell/paths";

/** Claims a task of a kind and opens it. */
export function useStart(campaign: string, onNone: () => void) {
  const [, navigate] = useLocation();
  return useMutation({
    mutationFn: (kind: string) => claimTask(campaign, kind),
    onSuccess(task) {
      if (!task) return onNone();
      cache.setQueryData(taskQuery(task.id).queryKey, task);
      navigate(taskPath(task.id));
    },
    gcTime: 0,
  });
}

import "./design/tokens.css";
import "./design/base.css";
import "./ui/ui.css";
import "./shell/shell.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { meQuery } from "./account/session";
import { cache } from "./api/cache";
import { policyQuery } from "./api/policies";
import type { HeldTask, Me, Version } from "./api/shapes";
import { taskQuery } from "./api/tasks";
import { App } from "./shell/App";
import { CrashBoundary } from "./shell/Crash";
import { prepare } from "./work/ahead";

// A task's page comes with what its screen needs first.
const opening = document.getElementById("opening");
if (opening) {
  const { me, task, version }: { me: Me; task: HeldTask; version: Version } = JSON.parse(
    opening.textContent,
  );
  opening.remove();
  cache.setQueryData(meQuery.queryKey, me);
  cache.setQueryData(taskQuery(task.id).queryKey, task);
  cache.setQueryData(policyQuery(version.id).queryKey, version);
  prepare(task);
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={cache}>
    <CrashBoundary>
      <App />
    </CrashBoundary>
  </QueryClientProvider>,
);

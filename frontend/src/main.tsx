import "./design/tokens.css";
import "./design/base.css";
import "./ui/ui.css";
import "./shell/shell.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { meQuery } from "./account/session";
import { cache } from "./api/cache";
import { taskQuery } from "./api/tasks";
import { App } from "./shell/App";
import { CrashBoundary } from "./shell/Crash";
import { TASK_PATH } from "./shell/paths";
import { prepare } from "./work/ahead";

// A task is asked for beside the question of who is signed in, and not after it.
const task = TASK_PATH.exec(location.pathname)?.groups?.id;
if (task) cache.fetchQuery(taskQuery(Number(task))).then(prepare, () => {});
void cache.prefetchQuery(meQuery);

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={cache}>
    <CrashBoundary>
      <App />
    </CrashBoundary>
  </QueryClientProvider>,
);

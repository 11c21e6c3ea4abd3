import "./design/tokens.css";
import "./design/base.css";
import "./ui/ui.css";
import "./shell/shell.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { cache } from "./api/cache";
import { App } from "./shell/App";
import { CrashBoundary } from "./shell/Crash";

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={cache}>
    <CrashBoundary>
      <App />
    </CrashBoundary>
  </QueryClientProvider>,
);

import { QueryClient } from "@tanstack/react-query";
import { Problem } from "./problem";

export const ME = ["me"];

export const cache = new QueryClient({
  defaultOptions: {
    // `navigator.onLine` is false on a laptop that serves itself, so it decides nothing.
    queries: {
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 2 && error instanceof Problem && error.passing,
    },
    mutations: { networkMode: "always" },
  },
});

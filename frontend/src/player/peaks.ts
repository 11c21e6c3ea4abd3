import { queryOptions } from "@tanstack/react-query";
import { send } from "../api/client";
import type { SongRef } from "../api/shapes";

export const peaksQuery = ({ peaks_url }: SongRef) =>
  queryOptions({
    queryKey: ["peaks", peaks_url],
    queryFn: async () => {
      if (!peaks_url) return null;
      const bytes = new Uint8Array(await (await send(new Request(peaks_url))).arrayBuffer());
      return Float32Array.from(bytes, (byte) => byte / 255);
    },
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });

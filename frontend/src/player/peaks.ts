import { send } from "../api/client";

/** The loudest sample of each slice of a song, from 0 to 1. */
export async function fetchPeaks(url: string): Promise<Float32Array> {
  const bytes = new Uint8Array(await (await send(new Request(url))).arrayBuffer());
  return Float32Array.from(bytes, (byte) => byte / 255);
}

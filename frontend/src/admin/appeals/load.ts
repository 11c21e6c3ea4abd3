import { api, call } from "../../api/client";
import type { operations } from "../../api/schema";

type Query = operations["list_appeals"]["parameters"]["query"];

export const loadAppeals = (campaign: string, query: Query) =>
  call(api.GET("/api/campaigns/{campaign}/appeals/", { params: { path: { campaign }, query } }));

import createClient from "openapi-fetch";

import type { paths } from "./schema";
import type { Problem } from "./types";

export const API_ROOT = "/api/brain";

type Routes = { [Path in keyof paths as Path extends `/api/brain${infer Rest}` ? Rest : never]: paths[Path] };

export class ApiError extends Error {
  /** `status` is 0 where the server could not be reached. `problem` is null where a proxy or host answered. */
  constructor(
    readonly status: number,
    readonly problem: Problem | null,
  ) {
    super(problem?.text ?? `HTTP ${status}`);
  }

  get isPassing(): boolean {
    return [0, 502, 503, 504].includes(this.status);
  }
}

export function hasStatus(error: unknown, status: number): error is ApiError {
  return error instanceof ApiError && error.status === status;
}

export const api = createClient<Routes>({ baseUrl: API_ROOT });

api.use({
  onRequest({ request }) {
    request.headers.set("X-CSRF-Token", /(?:^|; )csrf_token=([^;]*)/.exec(document.cookie)?.[1] ?? "");
  },
  onError: () => new ApiError(0, null),
});

/** The body of an answer. Anything but success is thrown as an `ApiError`. */
export async function unwrap<Data>(
  request: Promise<{ data?: Data; error?: unknown; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await request;
  if (response.ok) return data as Data;
  const isProblem = typeof error === "object" && error !== null && "message" in error && "text" in error;
  throw new ApiError(response.status, isProblem ? (error as Problem) : null);
}

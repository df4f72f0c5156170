import { type Api, api } from "@affray/protocol/client";

/** The server that sent this page, with the sub-path that it is mounted under. */
export const SERVER_URL = new URL(".", location.href);

export function server(token?: string): Api {
  return api({ url: SERVER_URL, token });
}

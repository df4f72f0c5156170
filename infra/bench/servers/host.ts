import type { Ticket } from "../load/dialects.ts";
import type { Meter } from "./meter.ts";

/** A running server, Affray or a peer. */
export interface Host {
  name: string;
  meter: Meter;
  openRoom(): Promise<Room>;
}

export interface Room {
  referee: Ticket;
  players: Ticket[];
  spectator: Ticket;
}

export async function request<T>(url: string, { body, token }: { body?: object; token?: string }): Promise<T> {
  const response = await fetch(url, {
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(`${url} gave ${response.status}: ${await response.text()}`);
  return (await response.json()) as T;
}

import type { FightCreated, SeatGranted, View } from "@affray/protocol";
import { type Server, startServer } from "../../testing/server.ts";
import { startPostgres, startRedis } from "../../testing/services.ts";
import type { Ticket } from "../load/dialects.ts";
import { request } from "../load/request.ts";
import { endlessFight } from "./encounter.ts";
import type { Host, Room } from "./host.ts";
import { MEASURED, Meter } from "./meter.ts";

export interface Stores {
  DATABASE_URL: string;
  REDIS_URL: string;
}

export async function startStores(settings: Record<string, string> = {}): Promise<Stores> {
  const [postgres, redis] = await Promise.all([startPostgres({ fsync: "on", ...settings }), startRedis()]);
  return { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
}

/** One node of the built server, or of the build whose command is `bin`. */
export class Affray implements Host {
  readonly name = "affray";
  readonly meter: Meter;
  readonly #server: Server;

  static async start(
    stores?: Stores,
    { bin, limits = "off" }: { bin?: string; limits?: string } = {},
  ): Promise<Affray> {
    const env = { ...MEASURED, ...(stores ?? (await startStores())), AFFRAY_RATE_LIMITS: limits };
    return new Affray(await startServer({ env, bin }));
  }

  private constructor(server: Server) {
    this.#server = server;
    this.meter = new Meter(server);
  }

  /** A fight under way, in which each of the first combatants has a player. */
  async openRoom(encounter = endlessFight(), playerCount = 2): Promise<Room> {
    const { id, tokens } = await this.createFight(encounter);
    const referee = this.ticket(id, tokens.referee);
    const players: Ticket[] = [];
    for (const { id: combatant, name } of (await this.view(referee)).combatants.slice(0, playerCount)) {
      const { token } = await this.#call<SeatGranted>(`/${id}/seats`, tokens.invite, { name });
      const player = this.ticket(id, token);
      await this.command(player, "claim", { type: "claim", combatant });
      players.push(player);
    }
    await this.command(referee, "start", { type: "start" });
    return { referee, players, spectator: this.ticket(id, tokens.spectator) };
  }

  createFight(encounter = endlessFight()): Promise<FightCreated> {
    return this.#call("", undefined, encounter);
  }

  ticket(room: string, token: string | undefined): Ticket {
    return { dialect: "affray", url: this.#server.url, room, token };
  }

  /** The same seat, through this node. */
  reissue({ room, token }: Ticket): Ticket {
    return this.ticket(room, token);
  }

  async view({ room, token }: Ticket): Promise<View> {
    return (await this.#call<{ view: View }>(`/${room}`, token)).view;
  }

  command({ room, token }: Ticket, id: string, command: object): Promise<{ seq: number }> {
    return this.#call(`/${room}/commands`, token, { id, command });
  }

  async metric(name: string): Promise<number> {
    const text = await (await fetch(`${this.#server.url}/metrics`)).text();
    return Number(new RegExp(`^affray_${name} (.*)$`, "m").exec(text)?.[1]);
  }

  stop(): Promise<void> {
    return this.#server.kill();
  }

  #call<T>(path: string, token: string | undefined, body?: object): Promise<T> {
    return request(`${this.#server.url}/v1/fights${path}`, { token, body });
  }
}

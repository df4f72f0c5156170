// Nothing here may load TypeBox, so the schemas' files are imported for their types alone.
export { applyPatch, evolve } from "../evolve.ts";
export type * from "../index.ts";
export { LIMITS } from "../limits.ts";
export { HEARTBEAT_MS, PROTOCOL_VERSION } from "../timing.ts";
export { type Api, type ApiOptions, api } from "./api.ts";
export { type Connection, type ConnectOptions, connect } from "./connection.ts";
export { exportFileName } from "./file-name.ts";
export type { SocketConstructor } from "./link.ts";
export { type Answer, newCommandId } from "./outbox.ts";
export type { ConnectionState } from "./state.ts";

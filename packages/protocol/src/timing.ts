export const PROTOCOL_VERSION = 1;

/** The server sends something on every socket at least this often, so that a longer silence means a dead one. */
export const HEARTBEAT_MS = 5_000;

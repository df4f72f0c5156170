/** A reason why the server cannot start, in one line that is safe to print. */
export class StartupError extends Error {}

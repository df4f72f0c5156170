/** A reason why the server cannot start, or another command cannot do its work, in one line that is safe to print. */
export class StartupError extends Error {}

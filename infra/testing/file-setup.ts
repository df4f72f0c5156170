import { afterAll } from "vitest";
import { disposeAll } from "./disposal.ts";

// Registered before a test file's own hooks, and so run after them.
afterAll(disposeAll);

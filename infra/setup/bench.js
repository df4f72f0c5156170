import { setUp } from "./steps.js";

setUp({ withPeers: true });

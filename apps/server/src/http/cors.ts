import cors from "@fastify/cors";
import type { FastifyInstance } from "fastify";

/** Lets pages of these origins read the API's answers. There are no cookies, so such a page still needs a token. */
export async function allowOrigins(app: FastifyInstance, origins: string[] = []): Promise<void> {
  if (origins.length === 0) return;
  await app.register(cors, {
    origin: origins.includes("*") ? "*" : origins,
    methods: ["GET", "POST", "PUT", "DELETE"],
    allowedHeaders: ["authorization", "content-type"],
    exposedHeaders: ["content-disposition", "retry-after"],
    maxAge: 600,
    strictPreflight: false,
  });
}

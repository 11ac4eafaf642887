import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { Server } from "socket.io";
import type { Generation } from "../common/types.ts";
import { createApp, isLocal } from "./http.ts";
import { loadManifest } from "./manifest.ts";
import { loadPacks } from "./packs.ts";
import { Records } from "./records.ts";
import { Table, type WriteRequest } from "./sockets.ts";
import { World } from "./world.ts";

export type { WriteRequest };

export interface SandboxOptions {
  /** The folder of a built system, holding its system.json. */
  system: string;
  /** The folder in which the world is kept between runs. */
  world: string;
  /** A JSON file of documents that fills an empty world. */
  seed?: string;
  generation: Generation;
  /** 0, the default, takes any free port. */
  port?: number;
  /** Milliseconds added to every socket message that a page sends. */
  latency?: number;
  /** Milliseconds for which a browser may use a file again without asking. Templates are always asked for. */
  maxAge?: number;
}

/** What has changed on disk: only the styles, anything else that a page loads, or the manifest and packs. */
export type Refresh = "styles" | "pages" | "package";

export interface Sandbox {
  /** The origin, with no slash at its end. */
  url: string;
  /** Every document write request so far, refused ones included. */
  requests: WriteRequest[];
  setLatency(milliseconds: number): void;
  /** Shows the open pages a rebuilt system. New styles alone are swapped in without a reload. */
  refresh(changed: readonly Refresh[]): Promise<void>;
  close(): Promise<void>;
}

async function listen(server: HttpServer, port: number): Promise<string> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is already in use. Choose another.`, { cause: error });
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { generation, seed, port = 0, latency = 0, maxAge = 0 } = options;
  if (![13, 14].includes(generation)) throw new Error("The generation must be 13 or 14");
  const system = path.resolve(options.system);
  const records = new Records(generation, await loadManifest(system, generation));
  const world = await World.open(path.resolve(options.world), seed, records);
  const table = new Table(world, await loadPacks(system, records));
  table.latency = latency;

  const server = createServer(await createApp(system, world, maxAge));
  const io = new Server(server, {
    maxHttpBufferSize: 1e8,
    allowRequest: (request, decide) => decide(null, isLocal(request)),
  });
  table.serve(io);
  const url = await listen(server, port);
  // Ids given to a seed's documents must outlive a crash.
  world.saveSoon();

  return {
    url,
    requests: table.requests,
    setLatency(milliseconds) {
      table.latency = milliseconds;
    },
    async refresh(changed) {
      if (changed.includes("package")) {
        records.manifest = await loadManifest(system, generation);
        table.packs = await loadPacks(system, records);
      }
      io.emit(changed.every((each) => each === "styles") ? "restyle" : "reload");
    },
    async close() {
      if (table.closed) return;
      table.closed = true;
      const closing = io.close();
      // A browser's idle connections would hold the server open.
      const sweep = setInterval(() => server.closeAllConnections(), 20);
      await closing;
      clearInterval(sweep);
      await world.save();
    },
  };
}

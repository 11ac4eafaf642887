import type { Server, Socket } from "socket.io";
import { asData, isList, mapValues, text } from "../common/objects.ts";
import { isGM } from "../common/permissions.ts";
import {
  indexEntry,
  type Operation,
  type Query,
  type Reply,
  type Welcome,
  WORLD_COLLECTIONS,
} from "../common/protocol.ts";
import { messageOf } from "../common/runtime.ts";
import type { Data } from "../common/types.ts";
import { Lane } from "./lane.ts";
import type { Pack } from "./packs.ts";
import type { World } from "./world.ts";
import { write } from "./writes.ts";

export interface WriteRequest {
  userId: string;
  /** `create`, `update`, `delete`, or `batch` for several operations in one request. */
  action: string;
  /** For a batch, the names it touches, joined by commas. */
  documentName: string;
  /** When the request arrived and when it was answered, in milliseconds since the epoch. */
  start: number;
  end: number;
}

type Answer = (reply: Reply<unknown>) => void;

const now = (): number => performance.timeOrigin + performance.now();

/** Everything that passes between the pages of one world. */
export class Table {
  latency = 0;
  closed = false;
  packs: Pack[];
  readonly requests: WriteRequest[] = [];
  readonly #world: World;
  readonly #tabs = new Map<Socket, string>();
  readonly #writes = new Lane();

  constructor(world: World, packs: Pack[]) {
    this.#world = world;
    this.packs = packs;
  }

  get activeUsers(): string[] {
    return [...new Set(this.#tabs.values())];
  }

  get #everyPack(): Pack[] {
    return [...this.packs, ...this.#world.packs];
  }

  serve(io: Server): void {
    io.on("connection", (socket) => {
      const user = this.#world.all("User").find(({ name }) => name === socket.handshake.auth.user);
      if (user) this.#join(socket, text(user._id));
      else socket.disconnect();
    });
  }

  #join(socket: Socket, userId: string): void {
    const inbox = new Lane();
    if (!this.activeUsers.includes(userId)) this.#tellOthers(socket, "presence", userId, true);
    this.#tabs.set(socket, userId);
    socket.emit("welcome", this.#welcome(userId));
    socket.onAny((event: string, ...args: unknown[]) => {
      const start = now();
      inbox.after(this.latency, () => this.#receive(socket, userId, event, args, start));
    });
    socket.on("disconnect", () => {
      this.#tabs.delete(socket);
      if (!this.activeUsers.includes(userId)) this.#tellOthers(socket, "presence", userId, false);
    });
  }

  #welcome(userId: string): Welcome {
    const world = this.#world;
    return {
      userId,
      title: world.title,
      manifest: world.records.manifest,
      documents: mapValues(WORLD_COLLECTIONS, (_key, documentName) => world.all(documentName)),
      packs: this.#everyPack.map(({ documents, ...pack }) => ({ ...pack, index: documents.map(indexEntry) })),
      activeUsers: this.activeUsers,
      paused: world.paused,
    };
  }

  #receive(socket: Socket, userId: string, event: string, [payload, extra]: unknown[], start: number): void {
    const { manifest } = this.#world.records;
    const user = asData(this.#world.collection("User").get(userId));
    if (event === "write") {
      const task = (): void => this.#write(socket, user, payload as Operation[], extra as Answer, start);
      this.#writes.after(2 + Math.random() * 10, task);
    } else if (event === "pack") {
      const { pack, id } = asData(payload);
      const documents = this.#everyPack.find((each) => each.id === pack)?.documents ?? [];
      (extra as Answer)({ result: id ? documents.filter(({ _id }) => _id === id) : documents });
    } else if (event === "query") this.#query(payload as Query, extra as Answer);
    else if (event === "targets") this.#tellOthers(socket, event, userId, payload);
    else if (event === "pause" && isGM(user)) {
      this.#world.paused = payload === true;
      this.#tellOthers(socket, event, this.#world.paused);
    } else if (event === `system.${manifest.id}` && manifest.socket === true) {
      const { recipients } = asData(extra);
      for (const [tab, id] of this.#tabs) {
        if (tab !== socket && (!isList(recipients) || recipients.includes(id)))
          tab.emit(event, payload, userId);
      }
      if (typeof extra === "function") (extra as () => void)();
    }
  }

  #write(socket: Socket, user: Data, operations: Operation[], answer: Answer, start: number): void {
    if (this.closed) return;
    const userId = text(user._id);
    const action = operations.length > 1 ? "batch" : text(operations[0]?.action);
    const documentName = [...new Set(operations.map((operation) => operation.documentName))].join(",");
    try {
      const result = { operations: write(this.#world, user, operations), userId };
      this.#tellOthers(socket, "written", result);
      answer({ result });
    } catch (error) {
      answer({ error: messageOf(error) });
    }
    this.requests.push({ userId, action, documentName, start, end: now() });
  }

  /** Every tab of the user runs the handler, which is not told who asks. The first answer counts. */
  #query({ userId, name, data, timeout }: Query, answer: Answer): void {
    const waiting = new Set([...this.#tabs].filter(([, id]) => id === userId).map(([tab]) => tab));
    const gone = { error: "The user is not connected" };
    if (!waiting.size) answer(gone);
    for (const tab of [...waiting]) {
      const leave = (): void => {
        if (waiting.delete(tab) && !waiting.size) answer(gone);
      };
      tab.once("disconnect", leave);
      tab.emit("query", { name, data, timeout }, (reply: Reply<unknown>) => {
        tab.off("disconnect", leave);
        setTimeout(answer, this.latency, reply);
      });
    }
  }

  #tellOthers(sender: Socket, event: string, ...args: unknown[]): void {
    for (const tab of this.#tabs.keys()) if (tab !== sender) tab.emit(event, ...args);
  }
}

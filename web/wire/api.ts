/** A client of the API that validates all that it is told. */
import { once } from "node:events";
import { immutableJSONPatch } from "immutable-json-patch";
import { WebSocket } from "ws";
import type { TestServer } from "../e2e/server";
import type { ReplayTrack } from "../src/replay/wire";
import type { HostCommand } from "../src/wire";
import type { Game, Messages } from "./messages";
import type { Validator } from "./validator";

export class Api {
  constructor(
    readonly server: TestServer,
    readonly types: Validator,
  ) {}

  /** A GET, or a POST if there is a body. It must not be refused. */
  async json(path: string, token = this.server.key, body?: object): Promise<unknown> {
    const response = await this.server.fetch(path, token, body);
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body ?? "").slice(0, 200)}: ${await response.text()}`);
    return response.json();
  }

  async get<Name extends keyof Messages>(name: Name, path: string, token?: string): Promise<Messages[Name]> {
    return this.types.validate(name, await this.json(path, token));
  }

  async post<Name extends keyof Messages>(name: Name, path: string, body: object, token?: string) {
    return this.types.validate(name, await this.json(path, token, body));
  }

  async refusal(path: string, token: string, body?: object) {
    return this.types.validate("refusal", await (await this.server.fetch(path, token, body)).json()).error;
  }

  /** The client takes a scenario, a view or a log for its game's own, by the name of the game that comes with it. */
  scenario(described: { game: string }): void {
    this.types.validate(`${described.game as Game}.scenario`, described);
  }

  track({ scenario, frames }: ReplayTrack): void {
    this.scenario(scenario);
    let view: unknown = {};
    for (const { change, log } of frames) {
      view = this.types.validate(`${scenario.game as Game}.view`, immutableJSONPatch(view, change));
      this.types.validate(`${scenario.game as Game}.log`, { log });
    }
  }

  async create(request: object): Promise<Match> {
    const created = await this.post("created", "/games", request);
    const seats = Object.entries(created.seats).map(([seat, { token }]) => [seat, new Viewer(this, created.id, token)]);
    const viewer = (token: string) => new Viewer(this, created.id, token);
    const host = viewer(created.host_token);
    return {
      host,
      seats: Object.fromEntries(seats) as Match["seats"],
      sandbox: created.sandbox && viewer(created.sandbox.token),
      invite: async (order) =>
        viewer((await this.post("invitation", host.path("/host"), host.order(order), host.token)).token),
    };
  }
}

export interface Match {
  host: Viewer;
  seats: Record<string, Viewer>;
  sandbox: Viewer | undefined;
  invite(order: HostCommand): Promise<Viewer>;
}

/** One link to one game. Unless `query` names a battle, it is about whichever waits for that link. */
export class Viewer {
  constructor(
    private readonly api: Api,
    readonly id: string,
    readonly token: string,
    private readonly query: Record<string, string | number> = {},
  ) {}

  with(query: Viewer["query"]): Viewer {
    return new Viewer(this.api, this.id, this.token, { ...this.query, ...query });
  }

  path(route: string): string {
    const query = Object.entries(this.query).map(([key, value]) => `${key}=${value}`);
    return `/games/${this.id}${route}?${query.join("&")}`;
  }

  order(order: HostCommand): HostCommand {
    return this.api.types.validate("hostCommand", order);
  }

  get<Name extends keyof Messages>(name: Name, route: string): Promise<Messages[Name]> {
    return this.api.get(name, this.path(route), this.token);
  }

  /** Any route whose reply is the picture. */
  async picture(route = "", body?: object) {
    const picture = (await this.api.json(this.path(route), this.token, body)) as { game: Game };
    return this.api.types.validate(`${picture.game}.picture`, picture);
  }

  async act(...actions: string[]): Promise<void> {
    for (const action of actions) await this.picture("/actions", { revision: (await this.picture()).revision, action });
  }

  /** Only scripts use this route, so the client has no type for it. */
  async actions(): Promise<string[]> {
    return ((await this.api.json(this.path("/actions"), this.token)) as { actions: string[] }).actions;
  }

  async lock(): Promise<Viewer> {
    return new Viewer(this.api, this.id, (await this.api.post("invitation", this.path("/lock"), {}, this.token)).token);
  }

  /** Opens a WebSocket, and gives what is pushed to it first, and then after `meanwhile`. */
  async pushes(game: Game, meanwhile?: () => Promise<unknown>) {
    const socket = new WebSocket(`${this.api.server.address.replace("http", "ws")}/api/v1${this.path("/live")}`);
    const next = async () =>
      this.api.types.validate(
        `${game}.push`,
        JSON.parse(String(await once(socket, "message").then(([text]) => text as Buffer))),
      );
    await once(socket, "open");
    socket.send(JSON.stringify({ token: this.token }));
    const pushes = [await next()];
    if (meanwhile) pushes.push((await Promise.all([next(), meanwhile()]))[0]);
    socket.close();
    return pushes;
  }
}

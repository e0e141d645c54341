/** A tab's requests and subscriptions. It sends them all again to each new engine, which does no request twice. */
import type { ApiReply, ApiRequest, Subscriber, Subscription } from "../net/transport";
import { parsed } from "../storage/json";
import { refusalOf, type Answer, type Call, type Reply } from "./messages";

const RESUBSCRIBE_MS = 2000;

interface PendingRequest extends Pick<ApiRequest, "path" | "token" | "asText"> {
  body: string | Uint8Array | undefined;
  wasSent?: boolean;
  resolve(reply: ApiReply): void;
  reject(cause: Error): void;
}

interface OpenSubscription {
  path: string;
  token: string;
  subscriber: Subscriber;
}

export class PendingCalls {
  private readonly requests = new Map<number, PendingRequest>();
  private readonly subscriptions = new Map<number, OpenSubscription>();
  private lastId = 0;
  /** With neither, calls wait. */
  private run: string | undefined;
  private refusal: string | undefined;

  constructor(
    private readonly tab: string,
    private readonly send: (call: Call) => void,
  ) {}

  get isWaiting(): boolean {
    return this.requests.size > 0;
  }

  request({ body, ...rest }: ApiRequest): Promise<ApiReply> {
    const [id, bytes] = [++this.lastId, body instanceof Uint8Array ? body : body && JSON.stringify(body)];
    return new Promise((resolve, reject) => {
      this.requests.set(id, { ...rest, body: bytes, resolve, reject });
      this.sendRequest(id);
    });
  }

  subscribe(path: string, token: string, subscriber: Subscriber): Subscription {
    const id = ++this.lastId;
    this.subscriptions.set(id, { path, token, subscriber });
    queueMicrotask(() => this.sendSubscription(id));
    return {
      // The election watches the engine all the time.
      check: () => undefined,
      close: () => {
        if (this.subscriptions.delete(id)) this.cancel(id);
      },
    };
  }

  connect(run: string): void {
    if (run === this.run) return;
    [this.run, this.refusal] = [run, undefined];
    for (const id of [...this.requests.keys()]) this.sendRequest(id);
    for (const id of [...this.subscriptions.keys()]) this.sendSubscription(id);
  }

  /** Calls wait for the next engine, or with a reason are refused. */
  disconnect(refusal?: string): void {
    for (const id of this.subscriptions.keys()) this.cancel(id);
    [this.run, this.refusal] = [undefined, refusal];
    for (const id of [...this.requests.keys()]) this.sendRequest(id);
  }

  hear(answer: Answer): void {
    const { subscriber } = this.subscriptions.get(answer.id) ?? {};
    if (answer.type === "reply") this.settle(answer);
    else if (answer.type === "closed") this.drop(answer.id);
    else subscriber?.onPush(JSON.parse(answer.text)).catch(() => this.drop(answer.id));
  }

  private sendRequest(id: number): void {
    const request = this.requests.get(id);
    if (!request) return;
    const { path, token = "", body } = request;
    if (this.run) {
      const [waitingSince = id] = this.requests.keys();
      request.wasSent = true;
      this.send({ type: "request", tab: this.tab, id, path, token, body, waitingSince });
    } else if (this.refusal && request.wasSent && body) {
      // It may have been done, so it must not be said to be refused.
      this.requests.delete(id);
      request.reject(new Error(this.refusal));
    } else if (this.refusal) this.settle(refusalOf({ tab: this.tab, id }, "unavailable", this.refusal));
  }

  private settle({ id, status, text, retryAfter }: Reply): void {
    const request = this.requests.get(id);
    this.requests.delete(id);
    request?.resolve({ status, body: request.asText && status < 300 ? text : parsed(text), retryAfter });
  }

  private sendSubscription(id: number): void {
    const open = this.subscriptions.get(id);
    if (!open || !this.run) return;
    this.send({ type: "subscribe", tab: this.tab, id, path: open.path, token: open.token });
    open.subscriber.onOpen();
  }

  private drop(id: number): void {
    this.cancel(id);
    this.subscriptions.get(id)?.subscriber.onDrop();
    setTimeout(() => this.sendSubscription(id), RESUBSCRIBE_MS);
  }

  private cancel(id: number): void {
    if (this.run) this.send({ type: "cancel", tab: this.tab, id });
  }
}

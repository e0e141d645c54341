/** A WebSocket that stays up: it reconnects when it closes, and when it has gone silent without closing. */
import type { Subscriber, Subscription } from "../transport";

const LONGEST_RETRY_MS = 5000;
/** A page cannot see the protocol's own pings, so after this much silence it sends one of its own. */
const QUIET_MS = 8000;
const TIMEOUT_MS = 7000;
/** After sleep or a change of network the socket is most likely dead, and somebody is looking. */
const TIMEOUT_ON_WAKING_MS = 2500;
const PING = JSON.stringify({ type: "ping" });

export class LiveSocket implements Subscription {
  private socket: WebSocket | undefined;
  private isOpen = false;
  private failures = 0;
  /** For the next ping, for giving up on an answer, or for the next try. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    private readonly firstMessage: string,
    private readonly subscriber: Subscriber,
  ) {
    this.connect();
  }

  check(): void {
    if (this.isOpen) this.ping(TIMEOUT_ON_WAKING_MS);
    else this.connect();
  }

  private drop(): void {
    if (!this.socket) return;
    this.close();
    this.after(Math.min(LONGEST_RETRY_MS, 300 * 2 ** this.failures++), () => this.connect());
    this.subscriber.onDrop();
  }

  /** A dead socket may take minutes to report that it has closed, so it is not listened to again. */
  close(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    [this.socket, this.isOpen] = [undefined, false];
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  private connect(): void {
    this.close();
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.after(TIMEOUT_MS, () => this.drop());
    socket.onopen = () => {
      this.isOpen = true;
      socket.send(this.firstMessage);
      this.after(QUIET_MS, () => this.ping(TIMEOUT_MS));
      this.subscriber.onOpen();
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.after(QUIET_MS, () => this.ping(TIMEOUT_MS));
      const push = JSON.parse(data) as object;
      // Opening proves nothing: a server with no room opens the socket, sends an error and closes it.
      if ("picture" in push) this.failures = 0;
      this.subscriber.onPush(push).catch(() => this.drop());
    };
    socket.onclose = () => this.drop();
  }

  private ping(timeout: number): void {
    this.socket?.send(PING);
    this.after(timeout, () => this.drop());
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}

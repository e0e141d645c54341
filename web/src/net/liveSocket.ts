/** A WebSocket that stays up: it reconnects when it closes, and when it has gone silent without closing. */

const LONGEST_RETRY_MS = 5000;
/** A page cannot see the protocol's own pings, so after this much silence it sends one of its own. */
const QUIET_MS = 8000;
const PATIENCE_MS = 7000;
/** After sleep or a change of network the socket is most likely dead, and somebody is looking. */
const PATIENCE_ON_WAKING_MS = 2500;
const PING = JSON.stringify({ type: "ping" });

interface Listener {
  onOpen: () => void;
  onMessage: (text: string) => void;
  onDrop: () => void;
}

export class LiveSocket {
  private socket: WebSocket | undefined;
  private isOpen = false;
  private failures = 0;
  /** For the next ping, for giving up on an answer, or for the next try. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    private readonly greeting: string,
    private readonly listener: Listener,
  ) {
    this.connect();
  }

  /** The connection has proved useful, so the next retry need not wait long. */
  forgetFailures(): void {
    this.failures = 0;
  }

  /** Finds out at once whether it is alive. */
  check(): void {
    if (this.isOpen) this.ping(PATIENCE_ON_WAKING_MS);
    else this.connect();
  }

  drop(): void {
    if (!this.socket) return;
    this.close();
    this.after(Math.min(LONGEST_RETRY_MS, 300 * 2 ** this.failures++), () => this.connect());
    this.listener.onDrop();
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
    this.after(PATIENCE_MS, () => this.drop());
    socket.onopen = () => {
      this.isOpen = true;
      socket.send(this.greeting);
      this.after(QUIET_MS, () => this.ping(PATIENCE_MS));
      this.listener.onOpen();
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.after(QUIET_MS, () => this.ping(PATIENCE_MS));
      this.listener.onMessage(data);
    };
    socket.onclose = () => this.drop();
  }

  private ping(patience: number): void {
    this.socket?.send(PING);
    this.after(patience, () => this.drop());
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}

/** `GET /server`. */
export interface ServerState {
  /** How a link for somebody else begins. */
  link_origin: string;
  /** This browser is on the serving computer. */
  is_local: boolean;
  /** Only for the organiser's key. */
  organiser?: OrganiserState;
}

export interface OrganiserState {
  database: string;
  /** For creating games. */
  key: string;
  phones: Phones;
  /** If another program has it, and the server stands at another. */
  usual_port: number | null;
  /** The latest attempt since the server started. */
  restored: Restored | null;
}

export interface Phones {
  /** "away": they were let in at an address that cannot be used now. "fixed": set by the command line. */
  state: "off" | "on" | "away" | "fixed";
  /** Empty unless they are on or away. */
  address: string;
  /** The computer's, the best first. */
  addresses: string[];
}

export interface Restored {
  id: string;
  /** The file that now holds the games which were there. */
  replaced: string | null;
  fault: string | null;
}

export interface BackupSummary {
  /** Those that are sound. */
  games: number;
  damaged: number;
  /** Some of the file's pages were damaged. */
  salvaged: boolean;
}

export interface Upload {
  upload: string;
}

export interface Redeemed {
  key: string;
}

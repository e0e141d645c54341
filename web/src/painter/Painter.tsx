import type { PainterProps } from "../studio/wire";

export function Painter({ map }: PainterProps) {
  return <pre>{typeof map.terrain === "string" && map.terrain}</pre>;
}

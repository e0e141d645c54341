import type { SVGAttributes } from "preact";

type Props = SVGAttributes<SVGTextElement> & { size: number; halo: string; haloWidth: number };

/** Bold and centred, with an outline that lets it be read on any ground. */
export function HaloText({ size, halo, haloWidth, ...rest }: Props) {
  const outline = { stroke: halo, "stroke-width": haloWidth, "stroke-linejoin": "round" as const };
  return <text font-size={size} font-weight="700" text-anchor="middle" paint-order="stroke" {...outline} {...rest} />;
}

import { useId } from "preact/hooks";

interface CardsProps {
  legend: string;
  look?: string;
  among: { id: string; name: string; summary: string; colour?: string }[];
  chosen: string | undefined;
  onChoose: (id: string) => void;
}

export function RadioCards({ legend, look = "", among, chosen, onChoose }: CardsProps) {
  const group = useId();
  return (
    <fieldset class={`cards ${look}`}>
      <legend>{legend}</legend>
      {among.map(({ id, name, summary, colour }) => (
        <label key={id} style={colour && { "--seat": colour }}>
          <input type="radio" name={group} checked={id === chosen} onChange={() => onChoose(id)} />
          <strong>{name}</strong>
          <small>{summary}</small>
        </label>
      ))}
    </fieldset>
  );
}

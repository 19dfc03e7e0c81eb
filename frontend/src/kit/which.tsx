import { Button } from "./button";

type Props = { question: string; readings: [label: string, choose: () => unknown][] };

/** Shows ambiguous text back, in each of the ways that it can be read. */
export function Which({ question, readings }: Props) {
  return (
    <div className="flex flex-wrap items-center gap-1 pb-1">
      {question}
      {readings.map(([label, choose]) => (
        <Button key={label} small onClick={choose}>
          {label}
        </Button>
      ))}
    </div>
  );
}

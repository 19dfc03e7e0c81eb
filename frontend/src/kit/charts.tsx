import clsx from "clsx";

export type Series = { label: string; colour: string };
export type Bar = { label: string; values: number[]; text: string };

type Props = { label: string; series: Series[]; bars: Bar[]; most?: number };

/** Stacked bars in a real table, so that each has its figure beside it and a screen reader can read it. */
export function BarChart({ label, series, bars, most }: Props) {
  const longest = most ?? Math.max(...bars.map(({ values }) => values.reduce((sum, each) => sum + each, 0)));
  return (
    <div className="space-y-2">
      <table aria-label={label} className="w-full">
        <tbody>
          {bars.map((bar, row) => (
            <tr key={row}>
              <th scope="row" className="py-1 pr-3 text-left font-normal text-muted">
                <span className="block max-w-40 truncate" title={bar.label}>
                  {bar.label}
                </span>
              </th>
              <td className="w-full min-w-16">
                <div aria-hidden className="flex h-3.5 gap-px">
                  {series.map(({ label, colour }, index) => {
                    const value = bar.values[index] ?? 0;
                    const width = `${(100 * value) / longest}%`;
                    return (
                      value > 0 && (
                        <div key={label} className={clsx("rounded-xs", colour)} style={{ width }} />
                      )
                    );
                  })}
                </div>
              </td>
              <td className="figure pl-3">{bar.text}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {series.length > 1 && (
        <ul className="flex flex-wrap gap-x-4 text-xs text-muted">
          {series.map(({ label, colour }) => (
            <li key={label} className="flex items-center gap-1.5">
              <span className={clsx("size-2 rounded-xs", colour)} />
              {label}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

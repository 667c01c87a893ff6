import type { JSX } from 'preact';
import { Command } from '../widgets.js';
import type { Difference } from './differences.js';

interface TableProps {
  labels: readonly [string, string];
  differences: readonly Difference[];
}

export function DifferenceTable({ labels, differences }: TableProps): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>What differed</th>
          {labels.map((label) => (
            <th key={label}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {differences.map(({ what, values }) => (
          <tr key={what}>
            <th>{what}</th>
            {values.map((value, side) => (
              <td key={side}>
                <code>
                  <Command>{value}</Command>
                </code>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

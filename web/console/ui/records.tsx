import type { ComponentChildren } from "preact";
import type { Paging } from "../hooks/use-pages.ts";
import { Pager } from "./pager.tsx";
import { Loading } from "./states.tsx";

interface Props<Row> {
  /** A last column, for each row's buttons, is added. */
  columns: string[];
  rows: readonly Row[] | undefined;
  error: Error | undefined;
  paging?: Paging;
  empty: ComponentChildren;
  children(row: Row): ComponentChildren;
}

export function Records<Row>({ columns, rows, error, paging, empty, children }: Props<Row>) {
  if (!rows) return <Loading error={error} />;
  return (
    <div class="card">
      {rows.length === 0 ? (
        empty
      ) : (
        <table class="records">
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
              <th>
                <span class="unseen">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>{rows.map((row) => children(row))}</tbody>
        </table>
      )}
      {paging && <Pager paging={paging} />}
    </div>
  );
}

export function Actions({ children }: { children: ComponentChildren }) {
  return (
    <td class="actions">
      <div class="row">{children}</div>
    </td>
  );
}

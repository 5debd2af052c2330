import type { ReactElement } from 'react';
import { type ExecutionDto, Presence, type StintDto } from '#api/generated/api.schemas';
import { Rows } from '#components/data-table/rows';
import { TablePanel } from '#components/panel';
import { Ranked } from '#components/ranked';
import { Tag, type Tone } from '#components/status-tag';
import { AskChange } from '#features/ejecucion/changes/ask-change';
import { formatDay } from '#lib/dates';

const PRESENCE: Record<Presence, [label: string, tone: Tone] | null> = {
  ahora: null,
  futura: ['Se incorporará', 'info'],
  sin_aceptar: ['Sin aceptar', 'warning'],
  pasada: ['Ya no está', 'neutral'],
};

function daysInWords({ firstDay, lastDay }: StintDto): string {
  if (firstDay && lastDay) return `Del ${formatDay(firstDay)} al ${formatDay(lastDay)}`;
  return firstDay
    ? `Desde el ${formatDay(firstDay)}`
    : lastDay
      ? `Hasta el ${formatDay(lastDay)}`
      : 'Toda la ejecución';
}

export function TeamPanel({ execution }: { execution: ExecutionDto }): ReactElement | null {
  const order = Object.keys(PRESENCE);
  const team = execution.team.toSorted(
    (a, b) => order.indexOf(a.presence) - order.indexOf(b.presence),
  );
  if (team.length === 0 && !execution.askChange) return null;
  const buttons = (
    <span className="row">
      <AskChange execution={execution} kind="equipo" />
      {execution.askChange?.allowed && <AskChange execution={execution} kind="responsable" />}
    </span>
  );
  return (
    <TablePanel title="El equipo, hoy" extra={buttons}>
      {team.length === 0 ? (
        <p className="panel-heading muted">
          No figura nadie más que quien es responsable del proyecto.
        </p>
      ) : (
        <Rows
          rows={team}
          rowKey={({ key }) => key}
          columns={[
            {
              title: 'Persona',
              cell: ({ name, role, center }) => (
                <Ranked title={name} details={[`${role} · ${center}`]} />
              ),
            },
            {
              title: 'Cuándo',
              cell: (stint) => {
                const [label, tone] = PRESENCE[stint.presence] ?? [];
                return (
                  <span className="row">
                    {daysInWords(stint)} {label && <Tag tone={tone}>{label}</Tag>}
                  </span>
                );
              },
            },
          ]}
        />
      )}
    </TablePanel>
  );
}

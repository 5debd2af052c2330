import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type {
  ConvocatoriaDto,
  ConvocatoriaStatus,
  FirstTaskDto,
  PhaseCountsDto,
  ProgressDto,
} from '#api/generated/api.schemas';
import { WhatComesNext } from '#components/phase-line';
import { formatDay } from '#lib/dates';

/** What a call waits for while the reader has no task in it. */
const AWAITED: Partial<
  Record<ConvocatoriaStatus, (convocatoria: ConvocatoriaDto, projects: PhaseCountsDto) => string>
> = {
  programada: ({ opensOn }) => `el plazo se abre el ${formatDay(opensOn ?? '')}.`,
  en_curso: ({ closesOn }) => `llegan solicitudes hasta el ${formatDay(closesOn ?? '')}.`,
  en_evaluacion: () => 'la lista provisional.',
  provisional: () => 'la resolución definitiva, cuando terminen las alegaciones.',
  resuelta: (_convocatoria, { ayudas, ejecucion }) =>
    ayudas + ejecucion > 0
      ? 'los proyectos con ayuda se ejecutan y la justifican.'
      : 'sin nadie en la reserva, un administrador archiva la convocatoria.',
};

interface Props {
  convocatoria: ConvocatoriaDto;
  progress: ProgressDto;
}

/** The reader's first task in a call, with the others a click away. */
export function NextInCall({
  convocatoria,
  progress: { tasks, projects },
}: Props): ReactElement | null {
  const [showsAll, showAll] = useState(false);
  const [first, ...others] = tasks;
  if (!first)
    return <WhatComesNext>{AWAITED[convocatoria.status]?.(convocatoria, projects)}</WhatComesNext>;
  const linkTo = ({ path, label, title, detail, count }: FirstTaskDto): ReactElement => (
    <Link className="in-text" to={path}>
      {label} · {title === convocatoria.title ? detail : title}
      {count > 1 && ` y ${count - 1} más`}
    </Link>
  );
  return (
    <>
      <WhatComesNext>{linkTo(first)}</WhatComesNext>
      {others.length > 0 && (
        <button
          type="button"
          className="text-button"
          aria-expanded={showsAll}
          onClick={() => showAll(!showsAll)}
        >
          {others.length === 1 ? 'Otra tarea' : `Otras ${others.length} tareas`}
        </button>
      )}
      {showsAll && others.length > 0 && (
        <ul className="plain-list other-tasks">
          {others.map((task) => (
            <li key={task.kind}>{linkTo(task)}</li>
          ))}
        </ul>
      )}
    </>
  );
}

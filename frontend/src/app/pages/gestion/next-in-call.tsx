import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { ConvocatoriaDto, ConvocatoriaStatus, FirstTaskDto } from '#api/generated/api.schemas';
import { WhatComesNext } from '#components/phase-line';
import { formatDay } from '#lib/dates';

/** What a call waits for while the reader has no task in it. */
const AWAITED: Partial<Record<ConvocatoriaStatus, (convocatoria: ConvocatoriaDto) => string>> = {
  programada: ({ opensOn }) => `el plazo se abre el ${formatDay(opensOn ?? '')}.`,
  en_curso: ({ closesOn }) => `llegan solicitudes hasta el ${formatDay(closesOn ?? '')}.`,
  en_evaluacion: () => 'la lista provisional.',
  provisional: () => 'la resolución definitiva, cuando terminen las alegaciones.',
  resuelta: ({ actions }) =>
    actions.archive?.allowed
      ? 'archivar la convocatoria.'
      : 'los proyectos aceptan su ayuda, se ejecutan y la justifican.',
};

interface Props {
  convocatoria: ConvocatoriaDto;
  tasks: FirstTaskDto[];
}

/** The reader's first task in a call, with the others a click away. */
export function NextInCall({ convocatoria, tasks }: Props): ReactElement | null {
  const [showsAll, showAll] = useState(false);
  const [first, ...others] = tasks;
  if (!first) return <WhatComesNext>{AWAITED[convocatoria.status]?.(convocatoria)}</WhatComesNext>;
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

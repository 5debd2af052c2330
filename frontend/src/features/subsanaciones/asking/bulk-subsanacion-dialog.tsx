import { Select } from 'antd';
import { type ReactElement, useState } from 'react';
import { ApiError } from '#api/api-error';
import type { BulkResultDto, ProjectSummaryDto } from '#api/generated/api.schemas';
import { useGetProject } from '#api/generated/proyectos';
import { useGetNextRound, useRequestSubsanaciones } from '#api/generated/subsanaciones';
import { Deadline } from '#components/deadline';
import { FormDialog } from '#components/form-dialog';
import { asShown } from '#features/proyectos/project-name';
import { counted } from '#lib/numbers';
import { ItemEditor } from './item-editor';
import { faultOf, NEW_DOCUMENT, useSubsanacionItems } from './use-subsanacion-items';

interface Props {
  projects: ProjectSummaryDto[];
  onResult: (result: BulkResultDto) => void;
}

/** Asks many projects for one subsanación. It offers the parts of the first that can take one. */
export function BulkSubsanacionDialog({ projects, onResult }: Props): ReactElement {
  const model = projects.find(({ actions }) => actions.requestSubsanacion?.allowed);
  const options = { query: { enabled: Boolean(model), refetchOnMount: 'always' as const } };
  const targets = useGetProject(model?.id ?? 0, options).data?.correctableTargets ?? [];
  const term = useGetNextRound(model?.id ?? 0, options).data?.term;
  const marks = useSubsanacionItems('request:bulk');
  const [strict, setStrict] = useState(false);
  const request = useRequestSubsanaciones();

  const offered = [...targets, { target: NEW_DOCUMENT, label: 'Un documento nuevo' }];
  const labelOf = (target: string): string =>
    offered.find((known) => known.target === target)?.label ?? '';
  const items = marks.items.filter(({ target }) => labelOf(target));

  const send = async (): Promise<void> => {
    setStrict(true);
    if (items.length === 0 || items.some(faultOf))
      throw new ApiError(400, '', {
        message: 'Añade al menos un apartado, y explica qué hay que corregir en cada uno.',
      });
    const result = await request.mutateAsync({ data: { ...asShown(projects), items } });
    if (result.refused.length === 0) marks.clear();
    onResult(result);
  };

  return (
    <FormDialog
      title={`Pedir la misma subsanación a ${counted(projects.length, 'proyecto', 'proyectos')}`}
      submitLabel="Enviar las peticiones"
      width={680}
      onSubmit={send}
    >
      <div className="stack">
        {items.map((item) => (
          <ItemEditor
            key={item.key}
            item={item}
            label={labelOf(item.target)}
            marks={marks}
            strict={strict}
          />
        ))}
        <Select<string | null>
          aria-label="Añadir un apartado"
          placeholder="Añadir un apartado"
          value={null}
          options={offered
            .filter(({ target }) => !items.some(({ key }) => key === target))
            .map(({ target, label }) => ({ value: target, label }))}
          onChange={(target) => target && marks.mark(target)}
        />
        {term && (
          <div className="quote row spread">
            Plazo en «{model?.convocatoria.title}» <Deadline deadline={term} />
          </div>
        )}
      </div>
    </FormDialog>
  );
}

import { keepPreviousData } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { getGetSelfScoreUrl, useGetSelfScore } from '#api/generated/merits';
import type { ProjectDto, SelfScoreDto } from '#api/generated/api.schemas';
import { InfoDialog } from '#components/info-dialog';
import { MeritList, OutOf } from '#components/merit-list';
import { Panel } from '#components/panel';
import { Tag } from '#components/status-tag';
import { formatNumber } from '#lib/numbers';

/** It is asked for again after each save, which is what `version` counts. */
function useSelfScore({ id, version, hasMerits }: ProjectDto): SelfScoreDto | undefined {
  return useGetSelfScore(id, {
    query: {
      queryKey: [getGetSelfScoreUrl(id), version],
      enabled: hasMerits,
      placeholderData: keepPreviousData,
      refetchOnMount: 'always',
      gcTime: 0,
    },
  }).data;
}

function Breakdown({ score }: { score: SelfScoreDto }): ReactElement {
  return (
    <>
      <p className="muted">
        El portal los calcula con los datos de la solicitud. La coordinación los validará, y se
        sumarán a la puntuación de la evaluación.
      </p>
      <MeritList
        merits={score.items.map(({ title, description, computed, maxPoints, minimum, basis }) => ({
          ...{ title, maxPoints },
          points: computed,
          notes: [description, basis],
          tag: minimum !== null && computed < minimum && (
            <Tag tone="error">El mínimo es {formatNumber(minimum)}</Tag>
          ),
        }))}
      />
    </>
  );
}

export function SelfScorePanel({ project }: { project: ProjectDto }): ReactNode {
  const score = useSelfScore(project);
  return (
    score && (
      <Panel
        title="Autobaremación de méritos"
        extra={<OutOf points={score.total} max={score.maxTotal} />}
      >
        <Breakdown score={score} />
      </Panel>
    )
  );
}

/** Stays in view beside every step of the form. */
export function SelfScoreButton({ project }: { project: ProjectDto }): ReactNode {
  const score = useSelfScore(project);
  const [open, setOpen] = useState(false);
  return (
    score && (
      <p aria-live="polite">
        <button type="button" className="text-button" onClick={() => setOpen(true)}>
          Méritos
        </button>
        : <OutOf points={score.total} max={score.maxTotal} />
        {open && (
          <InfoDialog title="Autobaremación de méritos" onClose={() => setOpen(false)}>
            <Breakdown score={score} />
          </InfoDialog>
        )}
      </p>
    )
  );
}

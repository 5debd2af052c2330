import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { sumOf } from 'backend/src/platform/text/decimal';
import type { ReactElement } from 'react';
import { ApiError } from '#api/api-error';
import type { AnonymityDto } from '#api/generated/api.schemas';
import { checkAnonymity } from '#api/generated/proyectos';
import { Callout } from '#components/callout';
import { ProjectFileLink } from '#components/file-link';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import type { OwnProject } from '#forms/own-project';
import { counted } from '#lib/numbers';
import { useSettled } from '#lib/use-settled';

interface Props {
  project: Pick<OwnProject, 'id' | 'version' | 'convocatoria'>;
  onPick: (target: string) => void;
}

/** In a blind call, points to each place that names the team, its centres or its companies. It blocks nothing. */
export function AnonymityCheck({
  project: { id, version, convocatoria },
  onPick,
}: Props): ReactElement | null {
  const checked = useSettled(version);
  const query = useQuery<AnonymityDto, ApiError>({
    queryKey: ['anonymity', id, checked],
    queryFn: () => checkAnonymity(id),
    enabled: convocatoria.blindReview,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (!convocatoria.blindReview) return null;
  const link = (target: string, label: string): ReactElement => (
    <button type="button" className="text-button" onClick={() => onPick(target)}>
      {label}
    </button>
  );

  return (
    <Panel title="Anonimato">
      <Loaded query={query}>
        {({ places, unchecked, pictures }) => (
          <>
            {places.length > 0 ? (
              <Callout type="warning" role="status">
                La evaluación es ciega, y quien evalúe leería quiénes sois en{' '}
                {counted(sumOf(places.map(({ total }) => total)), 'sitio', 'sitios')}. Cambia lo que
                os identifique.
              </Callout>
            ) : (
              <p role="status">
                No hemos encontrado los nombres del equipo, de sus centros ni de sus empresas en lo
                que leerá quien evalúe.
              </p>
            )}
            {places.map(({ target, label, file, mentions, total }) => (
              <div key={`${target} ${file?.id}`} className="stack tight">
                <p>
                  {link(target, label)} {file && <ProjectFileLink projectId={id} file={file} />}
                </p>
                <ul className="plain-list small prose">
                  {mentions.map(({ before, words, after, page }, index) => (
                    <li key={index}>
                      {page && <strong>Página {page}: </strong>}
                      {before}
                      <mark>{words}</mark>
                      {after}
                    </li>
                  ))}
                  {total > mentions.length && <li>Y {total - mentions.length} más.</li>}
                </ul>
              </div>
            ))}
            {unchecked.map(({ target, label, file, reason }) => (
              <p key={file.id}>
                {link(target, label)}: revisa tú «{file.name}». {reason}
              </p>
            ))}
            <p className="muted small">
              El portal no ve lo que muestran {pictures > 0 && 'las imágenes de los textos ni '}los
              logotipos y las fotos de los documentos, ni reconoce apodos o siglas.
            </p>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

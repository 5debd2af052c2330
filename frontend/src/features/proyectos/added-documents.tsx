import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import type { ProjectDto } from '#api/generated/api.schemas';
import { useShowFileToReaders } from '#api/generated/proyectos';
import { ProjectFileLink } from '#components/file-link';
import { Panel } from '#components/panel';

/** Under blind review, staff decide which of the documents added by a subsanación readers get. */
export function AddedDocuments({
  project: { id, addedDocuments },
}: {
  project: ProjectDto;
}): ReactElement | null {
  const show = useShowFileToReaders();
  if (addedDocuments.length === 0) return null;
  return (
    <Panel title="Documentos añadidos por subsanación">
      <p className="muted">
        La revisión es ciega, así que empiezan ocultos a quienes evalúan. Abre cada uno, y muéstralo
        solo si no dice quién presenta el proyecto.
      </p>
      {addedDocuments.map(({ title, file, shown }) => (
        <div key={file.id} className="quote row spread" role="group" aria-label={title}>
          <div className="stack tight">
            <ProjectFileLink projectId={id} file={{ ...file, name: title }} />
            <span className="muted small">{file.name}</span>
          </div>
          <Checkbox
            checked={shown}
            onChange={({ target }) =>
              show.mutate({ id, fileId: file.id, data: { shown: target.checked } })
            }
          >
            Mostrar a quienes evalúan
          </Checkbox>
        </div>
      ))}
    </Panel>
  );
}

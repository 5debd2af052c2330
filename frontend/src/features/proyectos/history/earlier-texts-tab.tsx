import type { ReactElement } from 'react';
import type { EarlierTextDto } from '#api/generated/api.schemas';
import { useSaveProject } from '#api/generated/proyectos';
import { Panel } from '#components/panel';
import { contentChanges } from '#forms/content-values';
import type { OwnProject } from '#forms/own-project';
import { toastSuccess } from '#lib/toast';
import { EarlierTexts } from './earlier-texts';

/** Shows the earlier texts on a project's page, where they can be read after its form has closed. */
export function EarlierTextsTab({ project }: { project: OwnProject }): ReactElement {
  const { id, version, workingCopy, actions } = project;
  const save = useSaveProject();
  const recover = (target: string, { value, label }: EarlierTextDto): void =>
    save.mutate(
      { id, data: { version, ...contentChanges({ [target]: value }, workingCopy.content) } },
      { onSuccess: () => toastSuccess('Texto recuperado', label) },
    );
  return (
    <Panel>
      <EarlierTexts projectId={id} onRecover={actions.edit?.allowed ? recover : undefined} />
    </Panel>
  );
}

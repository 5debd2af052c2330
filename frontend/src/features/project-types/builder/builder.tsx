import {
  type Dispatch,
  type ReactElement,
  type ReactNode,
  type SetStateAction,
  useDeferredValue,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import type { ApiError } from '#api/api-error';
import type { ProjectTypeInputDto, RubricDto } from '#api/generated/api.schemas';
import { AttachmentSettings } from './attachment-settings';
import { BudgetSettings } from './budget-settings';
import { BuilderBar } from './builder-bar';
import { LivePreview } from './live-preview';
import { PART_LABELS, type PartKey, placeOf } from './parts';
import { RequirementSettings } from './requirement-settings';
import { focusFault, SaveFaults } from './save-faults';
import { SectionsEditor } from './sections-editor';
import { type Editing, FaultsContext } from './setting';
import { GeneralSettings, PeopleSettings } from './type-settings';

interface Props {
  convocatoriaId: number;
  value: ProjectTypeInputDto;
  setValue: Dispatch<SetStateAction<ProjectTypeInputDto>>;
  rubrics: RubricDto[];
  /** The error of the last attempt to save. */
  error: ApiError | null;

  actions: ReactNode;
}

export function Builder({
  convocatoriaId,
  value,
  setValue,
  rubrics,
  error,
  actions,
}: Props): ReactElement {
  const [part, setPart] = useState<PartKey>('general');
  const [openId, setOpenId] = useState(
    () => value.sections[0]?.fields.find(({ label }) => !label)?.id,
  );
  const type: Editing<ProjectTypeInputDto> = {
    value,
    path: '',
    onChange: (changes) => setValue((current) => ({ ...current, ...changes })),
  };

  const showFault = (path: string): void => {
    const place = placeOf(path, value);
    flushSync(() => {
      setPart(place.part);
      setOpenId(place.fieldId);
    });
    focusFault(path);
  };

  const setTemplate = (attachmentId: string, templateFileId: number | undefined): void =>
    setValue((current) => ({
      ...current,
      attachments: current.attachments.map((attachment) =>
        attachment.id === attachmentId ? { ...attachment, templateFileId } : attachment,
      ),
    }));

  const editors: Record<PartKey, ReactElement> = {
    general: <GeneralSettings type={type} rubrics={rubrics} />,
    form: (
      <>
        <p className="muted">
          El título, el centro y las familias profesionales se piden siempre. Cada sección es un
          paso de la solicitud.
        </p>
        <SectionsEditor type={type} openId={openId} onOpen={setOpenId} />
      </>
    ),
    people: <PeopleSettings type={type} />,
    requirements: <RequirementSettings type={type} />,
    budget: <BudgetSettings type={type} />,
    documents: (
      <AttachmentSettings type={type} convocatoriaId={convocatoriaId} onTemplate={setTemplate} />
    ),
  };

  return (
    <>
      <SaveFaults error={error} labelOf={(path) => placeOf(path, value).label} onPick={showFault} />
      <BuilderBar
        label="Partes de la modalidad"
        parts={PART_LABELS}
        part={part}
        onPick={setPart}
        actions={actions}
      />
      <div className="builder">
        <section className="panel stack" aria-label="Ajustes">
          <FaultsContext value={error?.fields ?? {}}>{editors[part]}</FaultsContext>
        </section>
        <LivePreview
          form={useDeferredValue(value)}
          convocatoriaId={convocatoriaId}
          part={part}
          openId={openId}
        />
      </div>
    </>
  );
}

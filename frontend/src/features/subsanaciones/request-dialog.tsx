import { Checkbox, Form, Input } from 'antd';
import { useState, type ReactElement } from 'react';
import { ApiError } from '../../api/api-error';
import type { ProjectDto } from '../../api/generated/api.schemas';
import {
  usePreviewSubsanacionTerm,
  useRequestSubsanacion,
} from '../../api/generated/subsanaciones';
import { Deadline } from '../../components/deadline';
import { FormDialog } from '../../components/form-dialog';
import { required } from '../../components/form-error';
import { TargetValue } from '../../components/project-content/content-view';
import { FRESH } from '../../lib/query-client';
import { toastSuccess } from '../../lib/toast';
import './subsanaciones.css';

export function RequestDialog({
  project,
  onClose,
}: {
  project: ProjectDto;
  onClose: () => void;
}): ReactElement {
  const { id: projectId, correctableTargets, form, submitted } = project;
  const [picked, setPicked] = useState<string[]>([]);
  const { data: term } = usePreviewSubsanacionTerm(projectId, FRESH);
  const request = useRequestSubsanacion();

  const send = async (messages: Record<string, string>): Promise<void> => {
    const items = correctableTargets
      .filter(({ target }) => picked.includes(target))
      .map(({ target }) => ({ target, message: messages[target] ?? '' }));
    if (items.length === 0) throw new ApiError(400, '', { message: 'Marca al menos un apartado.' });
    await request.mutateAsync({ data: { projectId, items } });
    toastSuccess('Subsanación solicitada');
  };

  return (
    <FormDialog
      title="Pedir una subsanación"
      submitLabel="Enviar la petición"
      width={720}
      onSubmit={send}
      onClose={onClose}
    >
      <p>Marca lo que hay que corregir. Solo eso se podrá cambiar.</p>
      <div className="targets-to-pick">
        {correctableTargets.map(({ target, label }) => (
          <div key={target} className="stack tight">
            <Checkbox
              checked={picked.includes(target)}
              onChange={(event) =>
                setPicked(
                  event.target.checked
                    ? [...picked, target]
                    : picked.filter((other) => other !== target),
                )
              }
            >
              {label}
            </Checkbox>
            {picked.includes(target) && form && submitted && (
              <>
                <div className="quote" tabIndex={0} role="group" aria-label="Lo presentado">
                  <TargetValue
                    projectId={projectId}
                    form={form}
                    content={submitted.content}
                    target={target}
                  />
                </div>
                <Form.Item
                  name={target}
                  label={`Qué hay que corregir en «${label}»`}
                  rules={required('Explica qué hay que corregir.')}
                >
                  <Input.TextArea autoSize={{ minRows: 2 }} />
                </Form.Item>
              </>
            )}
          </div>
        ))}
      </div>
      {term && (
        <div className="quote row spread">
          Plazo para responder <Deadline deadline={term} />
        </div>
      )}
    </FormDialog>
  );
}

import { Checkbox, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import type { ExcludeProjectDto } from '#api/generated/api.schemas';
import { useListReasons } from '#api/generated/master-records';
import { FormDialog } from '#components/form-dialog';
import { atLeastOne } from '#components/form-error';
import { TwoLines } from '#components/panel';
import { FRESH } from '#lib/query-client';

interface Props {
  /** Names what is excluded: «este proyecto» or «3 proyectos». */
  what: string;
  onSubmit: (exclusion: ExcludeProjectDto) => Promise<unknown>;
  onClose: () => void;
}

export function ExcludeDialog({ what, onSubmit, onClose }: Props): ReactElement {
  const { data: reasons = [] } = useListReasons({ kind: 'exclusion' }, FRESH);
  return (
    <FormDialog
      title={`¿Excluir ${what}?`}
      submitLabel="Excluir"
      danger
      width={640}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      <p style={{ marginBottom: 12 }}>
        Se cancelan las subsanaciones y las evaluaciones abiertas, y se notifican los motivos. Se
        puede readmitir hasta la resolución.
      </p>
      <Form.Item name="reasonIds" label="Motivos" rules={atLeastOne('Marca al menos un motivo.')}>
        <Checkbox.Group
          className="reason-choices"
          aria-label="Motivos"
          options={reasons.map(({ id, code, title, text }) => ({
            value: id,
            label: (
              <TwoLines detail={text}>
                {code} · {title}
              </TwoLines>
            ),
          }))}
        />
      </Form.Item>
      <Form.Item name="comment" label="Aclaración (opcional)">
        <Input.TextArea autoSize={{ minRows: 2 }} />
      </Form.Item>
    </FormDialog>
  );
}

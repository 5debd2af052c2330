import { Checkbox, Form, Input } from 'antd';
import { type ReactElement, useEffect } from 'react';
import type { RankingItemDto, ReviewedLineDto } from '#api/generated/api.schemas';
import { useListStruckLines, useStrikeLines } from '#api/generated/ranking';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { Money } from '#components/money';
import { TwoLines } from '#components/panel';
import { FRESH } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';

interface Values {
  /** What has been chosen for each budget line, by its id. */
  choices?: Record<string, { struck: boolean; reason: string }>;
}

export function StrikeDialog({
  project: { projectId: id, title },
}: {
  project: RankingItemDto;
}): ReactElement {
  const query = useListStruckLines(id, FRESH);
  const strike = useStrikeLines();
  const save = async ({ choices }: Values): Promise<void> => {
    // With the lines still loading, saving none would lift every strike.
    const seen = query.data?.[0]?.stamp;
    if (!choices || !seen) return;
    const lines = Object.entries(choices).flatMap(([lineId, { struck, reason }]) =>
      struck ? [{ lineId, reason }] : [],
    );
    await strike.mutateAsync({ id, params: { seen }, data: { lines } });
    toastSuccess('Gastos revisados');
  };
  return (
    <FormDialog<Values>
      title={`Gastos de «${title}»`}
      submitLabel="Guardar"
      width={640}
      onSubmit={save}
    >
      <div className="stack">
        <p>
          Marca los que no son subvencionables. Se descuentan de la ayuda, y quien presenta el
          proyecto leerá el motivo al publicarse la lista.
        </p>
        <Loaded query={query}>
          {(lines) => lines.map((line) => <LineChoice key={line.id} line={line} />)}
        </Loaded>
      </div>
    </FormDialog>
  );
}

function LineChoice({
  line: { id, concept, section, amount, reason },
}: {
  line: ReviewedLineDto;
}): ReactElement {
  const struck = Form.useWatch<boolean>(['choices', id, 'struck']);
  const form = Form.useFormInstance();
  // When the lines are loaded again, a colleague's decision shows in each one that is untouched here.
  useEffect(() => {
    const stored = [
      { name: ['choices', id, 'struck'], value: reason !== null },
      { name: ['choices', id, 'reason'], value: reason },
    ];
    if (!stored.some(({ name }) => form.isFieldTouched(name)))
      form.setFields(stored.map((field) => ({ ...field, touched: false })));
  }, [form, id, reason]);
  return (
    <div className="quote stack tight">
      <div className="row spread">
        <Field name={['choices', id, 'struck']} valuePropName="checked" noStyle>
          <Checkbox>
            <TwoLines detail={section}>{concept}</TwoLines>
          </Checkbox>
        </Field>
        <Money cents={amount} />
      </div>
      {struck && (
        <Field
          name={['choices', id, 'reason']}
          label="Por qué no es subvencionable"
          required="Escribe el motivo."
          style={{ margin: 0 }}
        >
          <Input.TextArea autoSize={{ minRows: 1 }} />
        </Field>
      )}
    </div>
  );
}

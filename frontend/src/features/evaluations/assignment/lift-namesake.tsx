import { Button, Input } from 'antd';
import { type ReactElement, useId, useState } from 'react';
import type { NamedDto } from '#api/generated/api.schemas';
import { useLiftNamesake } from '#api/generated/evaluations';
import { FormError } from '#components/form-error';
import { toasting } from '#lib/toast';

/** Lets staff clear a candidate who is barred only for sharing a name with someone in the project. */
export function LiftNamesake({
  projectId,
  person,
}: {
  projectId: number;
  person: NamedDto;
}): ReactElement {
  const [reason, setReason] = useState<string>();
  const lift = useLiftNamesake(toasting('Coincidencia descartada'));
  const id = useId();
  if (reason === undefined)
    return (
      <div>
        <Button size="small" onClick={() => setReason('')}>
          {person.name} es otra persona
        </Button>
      </div>
    );
  return (
    <div className="quote stack tight">
      <label htmlFor={id}>Cómo sabes que {person.name} no es quien figura en el proyecto</label>
      <Input.TextArea
        id={id}
        autoFocus
        autoSize={{ minRows: 2 }}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
      <FormError error={lift.error} />
      <div>
        <Button
          loading={lift.isPending}
          onClick={() => lift.mutate({ data: { projectId, userId: person.id, reason } })}
        >
          Descartar la coincidencia
        </Button>
      </div>
    </div>
  );
}

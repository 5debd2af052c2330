import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Checkbox, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { DayInput } from '#components/day-input';
import { DecimalInput } from '#components/decimal-input';
import { required } from '#components/form-error';
import './convocatorias.css';

export const LATER_DAYS = {
  evaluationsDueOn: 'Fin de la evaluación',
  executionStartsOn: 'Inicio de la ejecución',
  executionEndsOn: 'Fin de la ejecución',
  justificationDueOn: 'Fin de la justificación',
};

/** The fields that a convocatoria can be published without. */
export function ConvocatoriaOptionalFields(): ReactElement {
  return (
    <>
      <h2 className="form-heading">Calendario y límites (opcional)</h2>
      <div className="field-grid">
        {Object.entries(LATER_DAYS).map(([name, label]) => (
          <Form.Item
            key={name}
            name={name}
            label={label}
            extra={
              name === 'justificationDueOn' && 'Sin él, habrá que dar un plazo a cada proyecto.'
            }
          >
            <DayInput />
          </Form.Item>
        ))}
        <Form.Item name="maxPerPresentador" label="Proyectos por persona" extra="Como máximo.">
          <DecimalInput decimals={0} />
        </Form.Item>
        <Form.Item name="maxPerCenter" label="Proyectos por centro" extra="Como máximo.">
          <DecimalInput decimals={0} />
        </Form.Item>
      </div>
      <Form.Item
        name="subsanacionExtendable"
        valuePropName="checked"
        extra="En una subvención en concurrencia competitiva, ese plazo es improrrogable (artículo 23.5 de la Ley 38/2003 y 68.2 de la Ley 39/2015)."
      >
        <Checkbox>
          Se puede pedir una ampliación del plazo de subsanación, de hasta la mitad
        </Checkbox>
      </Form.Item>
      <h2 className="form-heading">Comisión de valoración (opcional)</h2>
      <Form.List name="committee">
        {(members, { add, remove }) => (
          <>
            {members.map(({ key, name: index }) => (
              <div
                key={key}
                className="committee-member"
                role="group"
                aria-label={`Miembro ${index + 1}`}
              >
                <Form.Item
                  name={[index, 'name']}
                  label="Nombre"
                  rules={required('Escribe el nombre.')}
                >
                  <Input />
                </Form.Item>
                <Form.Item name={[index, 'position']} label="Cargo">
                  <Input />
                </Form.Item>
                <Button
                  type="text"
                  icon={<DeleteOutlined aria-hidden />}
                  aria-label={`Quitar al miembro ${index + 1}`}
                  onClick={() => remove(index)}
                />
              </div>
            ))}
            <Button
              icon={<PlusOutlined aria-hidden />}
              onClick={() => add({ name: '', position: '' })}
            >
              Añadir miembro
            </Button>
          </>
        )}
      </Form.List>
    </>
  );
}

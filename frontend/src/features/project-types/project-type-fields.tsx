import { Form, Input, Select } from 'antd';
import type { ReactElement } from 'react';
import type { RubricDto } from '../../api/generated/api.schemas';
import { DecimalInput, MoneyInput } from '../../components/decimal-input';
import { required } from '../../components/form-error';
import { Panel } from '../../components/panel';
import { newKey } from '../../lib/text';
import { blankField, FieldEditor, OPTIONAL_FIGURE } from './field-editor';
import { ListEditor } from './list-editor';

export function blankSection(): object {
  return { fields: [{ id: newKey(), ...blankField() }] };
}

export function ProjectTypeFields({ rubrics }: { rubrics: RubricDto[] }): ReactElement {
  return (
    <>
      <Panel title="Datos generales">
        <div>
          <Form.Item
            name="name"
            label="Nombre de la modalidad"
            rules={required('Escribe el nombre.')}
          >
            <Input />
          </Form.Item>
          <Form.Item name="description" label="Descripción (opcional)">
            <Input.TextArea autoSize={{ minRows: 2 }} />
          </Form.Item>
          <div className="field-grid">
            <Form.Item
              name="maxAmount"
              label="Importe máximo por proyecto"
              rules={required('Escribe el importe.')}
            >
              <MoneyInput />
            </Form.Item>
            <Form.Item
              name="rubricId"
              label="Rúbrica"
              extra="La convocatoria guarda su propia copia."
            >
              <Select
                placeholder="Elige una de la biblioteca"
                options={rubrics.map(({ id, name }) => ({ value: id, label: name }))}
              />
            </Form.Item>
          </div>
        </div>
      </Panel>
      <Panel title="Formulario">
        <p className="muted">
          El título, el centro y las familias profesionales se piden siempre. Cada sección es un
          paso de la solicitud.
        </p>
        <ListEditor name={['sections']} noun="Sección" look="section" min={0} blank={blankSection}>
          {(section) => (
            <>
              <Form.Item
                name={[section, 'title']}
                label="Título de la sección"
                rules={required('Escribe el título.')}
              >
                <Input />
              </Form.Item>
              <ListEditor
                name={[section, 'fields']}
                noun="Campo"
                look="card"
                min={1}
                blank={blankField}
              >
                {(index) => <FieldEditor section={section} index={index} />}
              </ListEditor>
            </>
          )}
        </ListEditor>
      </Panel>
      <Panel title="Presupuesto">
        <p className="muted">
          Los gastos se agrupan en partidas. Cada una puede tener un tope en euros, en porcentaje
          del total, o los dos.
        </p>
        <ListEditor name={['budgetSections']} noun="Partida" look="card" min={1} blank={() => ({})}>
          {(index) => (
            <div className="field-grid">
              <Form.Item
                name={[index, 'title']}
                label="Nombre de la partida"
                rules={required('Escribe el nombre.')}
              >
                <Input />
              </Form.Item>
              <Form.Item name={[index, 'maxAmount']} label="Tope en euros" {...OPTIONAL_FIGURE}>
                <MoneyInput />
              </Form.Item>
              <Form.Item
                name={[index, 'maxPercent']}
                label="Tope en porcentaje"
                {...OPTIONAL_FIGURE}
              >
                <DecimalInput suffix="%" />
              </Form.Item>
            </div>
          )}
        </ListEditor>
      </Panel>
    </>
  );
}

import {
  ArrowDownOutlined,
  ArrowUpOutlined,
  DeleteOutlined,
  PlusOutlined,
} from '@ant-design/icons';
import { Button, Form } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { newKey } from '../../lib/text';
import './project-types.css';

interface Props {
  name: (string | number)[];
  /** What one item is called: «Campo». */
  noun: string;
  look: 'section' | 'card' | 'row';
  /** How many must stay. */
  min: number;
  /** A new item's values, besides its id. */
  blank: () => object;
  children: (index: number) => ReactNode;
}

/** A list of a form whose items can be added, removed and reordered with buttons. */
export function ListEditor({ name, noun, look, min, blank, children }: Props): ReactElement {
  const lower = noun.toLowerCase();
  return (
    <Form.List name={name}>
      {(items, { add, remove, move }) => (
        <div className="stack">
          {items.map(({ key, name: index }) => {
            const called = `${lower} ${index + 1}`;
            return (
              <div
                key={key}
                className="list-item"
                data-look={look}
                role="group"
                aria-label={`${noun} ${index + 1}`}
              >
                <strong className="list-item-name">
                  {noun} {index + 1}
                </strong>
                <div className="list-item-tools">
                  <Button
                    type="text"
                    size="small"
                    icon={<ArrowUpOutlined aria-hidden />}
                    aria-label={`Subir ${called}`}
                    disabled={index === 0}
                    onClick={() => move(index, index - 1)}
                  />
                  <Button
                    type="text"
                    size="small"
                    icon={<ArrowDownOutlined aria-hidden />}
                    aria-label={`Bajar ${called}`}
                    disabled={index === items.length - 1}
                    onClick={() => move(index, index + 1)}
                  />
                  <Button
                    type="text"
                    size="small"
                    icon={<DeleteOutlined aria-hidden />}
                    aria-label={`Quitar ${called}`}
                    disabled={items.length <= min}
                    onClick={() => remove(index)}
                  />
                </div>
                <div className="list-item-body">{children(index)}</div>
              </div>
            );
          })}
          <div>
            <Button
              icon={<PlusOutlined aria-hidden />}
              onClick={() => add({ id: newKey(), ...blank() })}
            >
              Añadir {lower}
            </Button>
          </div>
        </div>
      )}
    </Form.List>
  );
}

import {
  ArrowDownOutlined,
  DownOutlined,
  RightOutlined,
  ArrowUpOutlined,
  DeleteOutlined,
  PlusOutlined,
} from '@ant-design/icons';
import { Button } from 'antd';
import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import { TwoLines } from '#components/panel';
import { type Editing, Fault, pathOf } from './setting';

interface Props<Item> {
  items: Item[];
  path: string;
  /** What one item is called: «Campo». */
  noun: string;
  look: 'section' | 'card' | 'row';
  /** The fewest items that the list can be left with. */
  min?: number;
  blank: () => Item;
  onChange: (items: Item[]) => void;
  /** Draws an item's heading, which is its name by default. */
  heading?: (item: Item, name: string) => ReactNode;
  children: (item: Editing<Item>, index: number) => ReactNode;
}

/** A list whose items can be added, removed and reordered with buttons. */
export function ListEditor<Item extends { id: string }>({
  items,
  path,
  noun,
  look,
  min = 0,
  blank,
  onChange,
  heading,
  children,
}: Props<Item>): ReactElement {
  const [removed, setRemoved] = useState<{ item: Item; index: number }>();
  const lower = noun.toLowerCase();

  // The focus goes to where the item was, so that the keyboard keeps its place.
  const undo = removed && (
    <div key={removed.item.id}>
      <button
        type="button"
        className="text-button"
        autoFocus
        onClick={() => {
          onChange(items.toSpliced(removed.index, 0, removed.item));
          setRemoved(undefined);
        }}
      >
        Recuperar lo quitado
      </button>
    </div>
  );

  return (
    <div className="list-editor">
      {items.map((item, index) => {
        const name = `${noun} ${index + 1}`;
        const tool = (
          verb: string,
          icon: ReactNode,
          disabled: boolean,
          onClick: () => void,
        ): ReactElement => (
          <Button
            type="text"
            size="small"
            icon={icon}
            aria-label={`${verb} ${name.toLowerCase()}`}
            // A disabled button would drop the focus as its item reaches an end of the list.
            aria-disabled={disabled}
            onClick={disabled ? undefined : onClick}
          />
        );
        const change = (changes: Partial<Item>): void =>
          onChange(items.map((other) => (other === item ? { ...item, ...changes } : other)));
        const moveTo = (position: number): void => {
          setRemoved(undefined);
          onChange(items.toSpliced(index, 1).toSpliced(position, 0, item));
        };
        const body = children({ value: item, path: pathOf(path, index), onChange: change }, index);
        return (
          <Fragment key={item.id}>
            {removed?.index === index && undo}
            <div className="list-item" data-look={look} role="group" aria-label={name}>
              {heading?.(item, name) ?? <strong className="list-item-name">{name}</strong>}
              <div className="list-item-tools">
                {tool('Subir', <ArrowUpOutlined aria-hidden />, index === 0, () =>
                  moveTo(index - 1),
                )}
                {tool('Bajar', <ArrowDownOutlined aria-hidden />, index === items.length - 1, () =>
                  moveTo(index + 1),
                )}
                {tool('Quitar', <DeleteOutlined aria-hidden />, items.length <= min, () => {
                  setRemoved({ item, index });
                  onChange(items.toSpliced(index, 1));
                })}
              </div>
              {body && <div className="list-item-body">{body}</div>}
            </div>
          </Fragment>
        );
      })}
      {removed && removed.index >= items.length && undo}
      <Fault path={path} />
      <div className="row">
        <Button
          size={look === 'row' ? 'small' : undefined}
          icon={<PlusOutlined aria-hidden />}
          onClick={() => {
            setRemoved(undefined);
            onChange([...items, blank()]);
          }}
        >
          Añadir {lower}
        </Button>
      </div>
    </div>
  );
}

/** The heading of an item whose settings show only while it is open. */
export function FoldButton({
  isOpen,
  title,
  detail,
  onClick,
}: {
  isOpen: boolean;
  title: string;
  detail: string;
  onClick: () => void;
}): ReactElement {
  return (
    <button type="button" className="field-summary" aria-expanded={isOpen} onClick={onClick}>
      {isOpen ? <DownOutlined aria-hidden /> : <RightOutlined aria-hidden />}
      <TwoLines detail={detail}>
        <strong>{title}</strong>
      </TwoLines>
    </button>
  );
}

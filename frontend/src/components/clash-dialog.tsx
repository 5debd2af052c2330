import { Button, Input, Modal } from 'antd';
import { type ReactElement, useMemo, useState } from 'react';
import { type Clash, clashesOf, type Decide, merged, type Side } from '#lib/merge/merge';
import type { Pictures } from './rich-text/editor-props';
import { RichTextInput } from './rich-text/rich-text-input';
import './saving.css';

export interface Versions {
  base: unknown;
  mine: unknown;
  theirs: unknown;
}

/** Names what clashes and words one side of it. `whole` is the value with that side chosen. */
export type DescribeClash = (clash: Clash, side: Side, whole: unknown) => Described;

export interface Described {
  label: string;
  text: string;
  /** It is present for a formatted text. */
  pictures?: Pictures;
}

interface Props extends Versions {
  describe: DescribeClash;
  /** Tells the user what becomes of the version that is not chosen. */
  fate: string;
  onSettled: (decide: Decide) => void;
  /** Without this, the dialog cannot be closed until the user chooses. */
  onCancel?: () => void;
}

const SIDES = [
  { side: 'mine', heading: 'Lo que has escrito aquí', button: 'Quedarme con lo mío' },
  { side: 'theirs', heading: 'Lo que está guardado', button: 'Usar lo guardado' },
] as const;

const placeOf = ({ path }: Clash): string => path.join('/');

/** Asks, one at a time, about each thing that two people changed in different ways. */
export function ClashDialog({
  base,
  mine,
  theirs,
  describe,
  fate,
  onSettled,
  onCancel,
}: Props): ReactElement | null {
  const clashes = useMemo(() => clashesOf(base, mine, theirs), [base, mine, theirs]);
  const [chosen, setChosen] = useState(new Map<string, unknown>());
  const clash = clashes.find((candidate) => !chosen.has(placeOf(candidate)));
  if (!clash) return null;

  const deciding = (value: unknown): [Map<string, unknown>, Decide] => {
    const all = new Map(chosen).set(placeOf(clash), value);
    return [all, (asked) => (all.has(placeOf(asked)) ? all.get(placeOf(asked)) : asked.mine)];
  };
  const choose = (value: unknown): void => {
    const [all, decide] = deciding(value);
    if (clashes.every((other) => all.has(placeOf(other)))) onSettled(decide);
    else setChosen(all);
  };
  const described = (side: Side): Described =>
    describe(clash, side, merged(base, mine, theirs, deciding(clash[side])[1]));
  const [here, there] = [described('mine'), described('theirs')];
  const count = clashes.length > 1 ? ` (${chosen.size + 1} de ${clashes.length})` : '';

  return (
    <Modal
      open
      closable={Boolean(onCancel)}
      mask={{ closable: false }}
      onCancel={onCancel}
      footer={null}
      width={860}
      title={`Otra persona u otra ventana ha cambiado «${here.label}»${count}`}
    >
      <Choice
        key={JSON.stringify(clash)}
        clash={clash}
        texts={{ mine: here.text, theirs: there.text }}
        pictures={here.pictures}
        fate={fate}
        onChoose={choose}
      />
    </Modal>
  );
}

interface ChoiceProps {
  clash: Clash;
  texts: Record<Side, string>;
  pictures: Pictures | undefined;
  fate: string;
  onChoose: (value: unknown) => void;
}

function Choice({ clash, texts, pictures, fate, onChoose }: ChoiceProps): ReactElement {
  const [typed, setTyped] = useState<Partial<Record<Side, string>>>({});
  // An option or a day is a string too, but it has no spaces and does not read as it is stored.
  const isTyped = (side: Side): boolean =>
    pictures !== undefined || texts[side] === clash[side] || /\s/.test(String(clash[side]));
  const text = isTyped('mine') || isTyped('theirs') ? clash.text : undefined;

  return (
    <div className="stack">
      {/* The text takes the focus first, so that someone still typing does not press a button. */}
      <p tabIndex={0} className="clash-lead">
        {text
          ? 'Habéis escrito en el mismo sitio. Conserva los dos textos, o elige uno: puedes retocarlo antes.'
          : 'Elige con qué versión te quedas.'}{' '}
        {fate}
      </p>
      <div className="side-by-side">
        {SIDES.map(({ side, heading, button }) => (
          <div key={side} className="quote stack clash-side">
            <strong>{heading}</strong>
            {text ? (
              <>
                <Passages
                  whole={clash[side] as string}
                  passages={text.overlaps.map((overlap) =>
                    pictures
                      ? overlap[side].replace(/\]\([^)]*\)|\\(.)|[*_#|[]/g, '$1')
                      : overlap[side],
                  )}
                />
                {pictures ? (
                  <RichTextInput
                    aria-label={heading}
                    pictures={pictures}
                    value={typed[side] ?? (clash[side] as string)}
                    onChange={(value) => setTyped((others) => ({ ...others, [side]: value }))}
                  />
                ) : (
                  <Input.TextArea
                    aria-label={heading}
                    autoSize={{ minRows: 4, maxRows: 12 }}
                    value={typed[side] ?? (clash[side] as string)}
                    onChange={({ target }) => setTyped({ ...typed, [side]: target.value })}
                  />
                )}
              </>
            ) : (
              <Lines text={texts[side]} other={texts[side === 'mine' ? 'theirs' : 'mine']} />
            )}
            <Button onClick={() => onChoose(typed[side] ?? clash[side])}>{button}</Button>
          </div>
        ))}
      </div>
      {text && Object.keys(typed).length === 0 && (
        <div>
          <Button type="primary" onClick={() => onChoose(text.both)}>
            Conservar los dos
          </Button>
        </div>
      )}
    </div>
  );
}

const PASSAGE_CHARACTERS = 160;

/** Points out the few words that differ in a long text. */
function Passages({ whole, passages }: { whole: string; passages: string[] }): ReactElement | null {
  if (passages[0] === whole) return null;
  const shortened = (passage: string): string =>
    passage.length > PASSAGE_CHARACTERS ? `${passage.slice(0, PASSAGE_CHARACTERS)}…` : passage;
  return (
    <p className="small">
      Lo que cambia:{' '}
      {passages.map((passage, index) => (
        <span key={index}>
          {index > 0 && ' · '}
          {passage.trim() ? <mark>{shortened(passage.trim())}</mark> : 'texto borrado'}
        </span>
      ))}
    </p>
  );
}

/** In a long list, the lines that the other version lacks stand out. */
function Lines({ text, other }: { text: string; other: string }): ReactElement {
  const lines = (text || 'Vacío').split(/(?<=\n)/);
  const shared = new Set(other.split('\n').map((line) => line.trimEnd()));
  return (
    <p className="prose">
      {lines.map((line, index) =>
        lines.length > 1 && !shared.has(line.trimEnd()) ? <mark key={index}>{line}</mark> : line,
      )}
    </p>
  );
}

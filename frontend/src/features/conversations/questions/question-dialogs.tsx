import { Checkbox, Form } from 'antd';
import { type ReactElement, useState } from 'react';
import type {
  AnswerQuestionDto,
  AskQuestionDto,
  CallQuestionDto,
  PublishQuestionDto,
} from '#api/generated/api.schemas';
import {
  useAddPublishedQuestion,
  useAnswerQuestion,
  useAskQuestion,
  usePublishQuestion,
} from '#api/generated/conversations';
import { Field, LongTextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { useEditedForm } from '#components/use-edited-form';

export interface OfCall {
  id: number;
  isPublic: boolean;
}

const readersOf = (isPublic: boolean): string =>
  `La leerá ${isPublic ? 'cualquiera, en la página pública' : 'quien tenga cuenta'}, y Gara la citará. No debe decir quién preguntó ni de qué centro es.`;

export function AskDialog({ id }: { id: number }): ReactElement {
  const ask = useAskQuestion();
  return (
    <FormDialog<AskQuestionDto>
      title="Preguntar a la coordinación"
      submitLabel="Enviar la pregunta"
      done="Pregunta enviada"
      onSubmit={(data) => ask.mutateAsync({ id, data })}
    >
      <LongTextField
        name="text"
        label="Pregunta"
        required="Escribe la pregunta."
        extra="Solo la lee la coordinación, que puede publicarla con otras palabras y sin tu nombre. Preguntar no detiene ningún plazo."
      />
    </FormDialog>
  );
}

export function AnswerDialog({
  id,
  isPublic,
  question,
}: OfCall & { question: CallQuestionDto }): ReactElement {
  const [publishes, setPublishes] = useState(false);
  const answer = useAnswerQuestion();
  return (
    <FormDialog<AnswerQuestionDto>
      title="Responder a la pregunta"
      submitLabel={publishes ? 'Responder y publicar' : 'Responder en privado'}
      width={640}
      done="Pregunta respondida"
      initialValues={{ publishAs: question.text }}
      onSubmit={(data) => answer.mutateAsync({ id, questionId: question.id, data })}
    >
      <Field>
        <p className="quote prose">{question.text}</p>
      </Field>
      <LongTextField name="answer" label="Respuesta" required="Escribe la respuesta." />
      <Field>
        <Checkbox checked={publishes} onChange={({ target }) => setPublishes(target.checked)}>
          Publicar también la respuesta, tal como está
        </Checkbox>
      </Field>
      {publishes && (
        <LongTextField
          name="publishAs"
          label="Pregunta que se publica"
          required="Escribe la pregunta."
          extra={readersOf(isPublic)}
        />
      )}
    </FormDialog>
  );
}

/** With no question, it adds one that nobody has asked in the portal. */
export function PublishDialog({
  id,
  isPublic,
  question,
}: OfCall & { question?: CallQuestionDto }): ReactElement {
  const [form] = Form.useForm<PublishQuestionDto>();
  const stored = {
    question: question?.published?.question ?? question?.text ?? '',
    answer: question?.published?.answer ?? question?.answer ?? '',
  };
  const save = useEditedForm(form, stored, question?.stamp ?? '');
  const add = useAddPublishedQuestion();
  const publish = usePublishQuestion();
  const submit = (data: PublishQuestionDto): Promise<unknown> =>
    question
      ? save((seen) =>
          publish
            .mutateAsync({ id, questionId: question.id, data, params: { seen } })
            .then(() => question),
        )
      : add.mutateAsync({ id, data });
  return (
    <FormDialog
      form={form}
      title="Publicar una pregunta con su respuesta"
      submitLabel="Publicar"
      width={640}
      done="Pregunta publicada"
      initialValues={stored}
      onSubmit={submit}
    >
      <LongTextField
        name="question"
        label="Pregunta que se publica"
        required="Escribe la pregunta."
      />
      <LongTextField
        name="answer"
        label="Respuesta"
        required="Escribe la respuesta."
        extra={readersOf(isPublic)}
      />
    </FormDialog>
  );
}

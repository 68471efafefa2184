// Translating. A message is a string literal in a call of one of these functions, so that the
// catalogues can be made from the source. `{name}` in it stands for the value of that name.
import catalogues from "arbitro:catalogues";
import type { Child } from "../ui/dom.js";
import { language, languages, readersLanguage, type Language } from "./languages.js";

type Names<Message> = Message extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Names<Rest>
  : never;

type Values<Name extends string, Value> = [Name] extends [never] ? [] : [Record<Name, Value>];
type Plain = string | number;

/** Gettext's mark between a context and its message. */
const contextEnd = "\u0004";

function translator(spoken: () => Language) {
  const locale = () => languages[spoken()].locale;
  const formsOf = (key: string) => catalogues[spoken()]?.[key];

  function partsOf<Value>(text: string, values: Record<string, Value> = {}) {
    return text.split(/\{(\w+)\}/).map((part, place) => {
      const value = place % 2 ? values[part] : part;
      return typeof value === "number" ? value.toLocaleString(locale()) : value;
    });
  }

  const filled = (text: string, values?: Record<string, Plain>) => partsOf(text, values).join("");

  /** A message in the language of the moment, so it is never called as a module loads. */
  function t<Message extends string>(message: Message, ...values: Values<Names<Message>, Plain>) {
    return filled(formsOf(message)?.[0] ?? message, values[0]);
  }

  /** For English words that have several meanings. `context` tells the translator which. */
  function tContext<Message extends string>(
    context: string,
    message: Message,
    ...values: Values<Names<Message>, Plain>
  ) {
    return filled(formsOf(context + contextEnd + message)?.[0] ?? message, values[0]);
  }

  /** The form for `count`, which `{count}` stands for. */
  function tPlural<Many extends string>(
    one: string,
    many: Many,
    count: number,
    ...values: Values<Exclude<Names<Many>, "count">, Plain>
  ) {
    const form = new Intl.PluralRules(locale()).select(count) === "one" ? 0 : 1;
    return filled(formsOf(one)?.[form] ?? (form ? many : one), { ...values[0], count });
  }

  /** A message whose values are elements, such as drawn cards. */
  function tNodes<Message extends string>(
    message: Message,
    values: Record<Names<Message>, Child>,
  ): Child {
    return partsOf<Child>(formsOf(message)?.[0] ?? message, values);
  }

  return { t, tContext, tPlural, tNodes };
}

export const { t, tContext, tPlural, tNodes } = translator(language);

/** For what stands around the view, which is in the reader's language beside an English view too. */
export const shell = translator(readersLanguage);

// Which language the reader wants, and which one the open view speaks.
import { saveSetting, setting } from "../shell/settings.js";

/** Each has its own name for itself, and the locale of its numbers, lists and plurals. */
export const languages = {
  en: { name: "English", locale: "en-GB" },
  it: { name: "Italiano", locale: "it-IT" },
  es: { name: "Español", locale: "es-ES" },
  pt: { name: "Português", locale: "pt-PT" },
};

export type Language = keyof typeof languages;

const isLanguage = (code: string | undefined): code is Language =>
  Object.hasOwn(languages, code ?? "");

/** The one chosen with the switch, or else the first of the browser's that the page has. */
export function readersLanguage(): Language {
  const browsers = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return [setting("language"), ...browsers].find(isLanguage) ?? "en";
}

export const chooseLanguage = (code: string) => saveSetting("language", code);

let ofView: Language = "en";

/** The open view's language, which is English for a game that is not translated. */
export const language = () => ofView;
export const locale = () => languages[ofView].locale;

export function setViewLanguage(spoken: Language): void {
  ofView = spoken;
}

import { effect, signal } from "@preact/signals";
import type { Language } from "./wire";

/** A text in every language: one that lacks a language doesn't compile. */
export type Text = Readonly<Record<Language, string>>;

const KEY = "fiskedam.language";

function firstChoice(): Language {
  for (const tag of [localStorage.getItem(KEY) ?? "", ...navigator.languages]) {
    const base = tag.toLowerCase().split("-")[0];
    if (base === "da" || base === "en") return base;
    if (base === "nb" || base === "no" || base === "nn") return "nb";
  }
  return "en";
}

export const language = signal(firstChoice());

effect(() => {
  document.documentElement.lang = language.value;
});

export function chooseLanguage(choice: Language): void {
  localStorage.setItem(KEY, choice);
  language.value = choice;
}

/** The text in this device's language, with each `{name}` filled in. */
export function t(text: Text, values: Readonly<Record<string, string | number>> = {}): string {
  return text[language.value].replace(/\{(\w+)\}/g, (gap, name) => String(values[name] ?? gap));
}

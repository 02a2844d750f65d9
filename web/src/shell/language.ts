import { effect, signal } from "@preact/signals";
import { keep, recall } from "../ui/storage";
import type { Language } from "./wire";

/** A text in every language: one that lacks a language doesn't compile. */
export type Text = Readonly<Record<Language, string>>;

function firstChoice(): Language {
  for (const tag of [recall("language") ?? "", ...navigator.languages]) {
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
  keep("language", choice);
  language.value = choice;
}

/** The text in this device's language, with each `{name}` filled in. */
export function t(text: Text, values: Readonly<Record<string, string | number>> = {}): string {
  return text[language.value].replace(/\{(\w+)\}/g, (gap, name) => String(values[name] ?? gap));
}

/** "Ann, Bo and Cy", in this device's language. */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(language.value === "en" ? "en-GB" : language.value).format(items);
}

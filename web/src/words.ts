// The page's language. Every word comes from src/wording/web.

import contents from "engine:first-screen";
import { draft, save } from "./draft/storage";

export type Lang = "en" | "ko";

const listeners: (() => void)[] = [];
let current: Lang = draft.lang ?? (navigator.language.toLowerCase().startsWith("ko") ? "ko" : "en");

export const lang = (): Lang => current;
export const word = (name: string): string => contents.words[current][name] ?? name;

/** Gives `element` a word that follows the language. */
export function setWord(element: HTMLElement, name: string): void {
  element.dataset.word = name;
  element.textContent = word(name);
}

export function onLanguage(listener: () => void): void {
  listeners.push(listener);
}

export function showWords(): void {
  document.documentElement.lang = current;
  document.title = word("title");
  for (const element of document.querySelectorAll<HTMLElement>("[data-word], [data-label]")) {
    const { word: text, label } = element.dataset;
    if (text) element.textContent = word(text);
    if (label) element.setAttribute("aria-label", word(label));
    if (label && element.matches("button")) element.title = word(label);
  }
}

export function switchLanguage(): void {
  current = current === "ko" ? "en" : "ko";
  save({ lang: current });
  showWords();
  listeners.forEach((listener) => listener());
}

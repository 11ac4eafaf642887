import { normalizeForSearch } from "../../browser/search.ts";

/** Hides the offers that lack the words typed above them. */
export function filterOffers(tab: HTMLElement): void {
  const box = tab.querySelector<HTMLInputElement>(".os-offer-filter");
  const apply = (): void => {
    const words = normalizeForSearch(box?.value ?? "").split(" ");
    for (const offer of tab.querySelectorAll<HTMLElement>(".os-offers > li")) {
      const text = normalizeForSearch(offer.textContent);
      offer.hidden = !words.every((word) => text.includes(word));
    }
  };
  box?.addEventListener("input", apply);
  box?.addEventListener("change", (event) => event.stopPropagation());
}

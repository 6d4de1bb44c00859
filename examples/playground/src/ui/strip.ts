// The row of worlds to open: the user's own, and the gallery.
import { gallery } from "../work/gallery.ts";
import { draftKeys, type Kept, listDrafts, newDraft, removeDraft, saveDraft } from "../work/shelf.ts";
import { byId, element } from "./dom.ts";
import { tell } from "./toast.ts";

function card(title: string, picture: string | undefined, onclick: () => void): HTMLButtonElement {
  const image = picture ? [element("img", { src: picture, alt: "", loading: "lazy" })] : [];
  return element("button", { className: "card", onclick }, ...image, element("span", {}, title));
}

function group(name: string, cards: HTMLElement[]): HTMLElement {
  return element(
    "section",
    { ariaLabel: name },
    element("h2", {}, name),
    element("div", { className: "cards" }, ...cards),
  );
}

export class Strip {
  readonly #open: (kept: Kept) => void;
  readonly #cards = gallery.map(({ picture, work }) =>
    card(work.title, picture, () => this.#open({ work, draft: newDraft() })),
  );
  #current: Kept | undefined;

  constructor(open: (kept: Kept) => void) {
    this.#open = open;
    const names = [...new Set(gallery.map((exhibit) => exhibit.group))];
    const strip = byId("strip");
    strip.append(
      ...names.map((name) =>
        group(
          name,
          this.#cards.filter((_, i) => gallery[i].group === name),
        ),
      ),
    );
    strip.addEventListener("wheel", (event) => strip.scrollBy(event.deltaY, 0), { passive: true });
    byId("drafts").addEventListener("beforetoggle", () => this.#listDrafts());
  }

  mark(current: Kept): void {
    this.#current = current;
    for (const [i, button] of this.#cards.entries())
      button.ariaCurrent = String(gallery[i].work.title === current.work.title);
  }

  #listDrafts(): void {
    const note = element("p", {}, "Every world that you edit is kept here, in this browser.");
    const drafts = listDrafts();
    const unread = draftKeys().length - drafts.length;
    if (unread) note.append(` Not shown, being damaged or from a later playground: ${unread}.`);
    byId("drafts").replaceChildren(note, ...drafts.map((kept) => this.#rowOf(kept)));
  }

  #rowOf(kept: Kept): HTMLElement {
    const { title } = kept.work;
    const time = new Date(kept.draft.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const isOpen = kept.draft.key === this.#current?.draft.key;
    const open = element("button", { ariaCurrent: String(isOpen) }, title, element("small", {}, time));
    const remove = element("button", { className: "remove", ariaLabel: `Delete ${title}`, disabled: isOpen }, "Delete");
    open.onclick = () => isOpen || this.#open(kept);
    remove.onclick = () => {
      removeDraft(kept.draft);
      tell(`Deleted ${title}.`, { label: "Undo", run: () => saveDraft(kept) || this.#open(kept) });
    };
    return element("div", { className: "draft", onclick: () => byId("drafts").hidePopover() }, open, remove);
  }
}

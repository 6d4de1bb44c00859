// Keeps work in the browser. Each tab remembers what it shows, and every world that was edited goes on a shelf that
// all tabs share. Web storage is synchronous, so a key that was pressed is saved before a reload can follow.
//
// A tab sees another's writes late, so nothing on the shelf is ever overwritten. A save takes a new key, and removes
// only the version that it was made from.
import { type Work, workFromJson, workToJson } from "./work.ts";

const TAB_KEY = "voxworld.tab";
const DRAFT_PREFIX = "voxworld.draft.";

/** One world through all its edits in this tab. */
export interface Draft {
  /** Of its last version on the shelf, or empty. */
  key: string;
  savedAt: number;
  /** It has changes that the shelf had no room for. */
  isUnsaved: boolean;
}

export interface Kept {
  work: Work;
  draft: Draft;
}

export function newDraft(): Draft {
  return { key: "", savedAt: 0, isUnsaved: false };
}

/** Storage throws when it is full, and on any touch if the browser blocks it. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function write(storage: Storage, key: string, { work, draft }: Kept): true {
  storage.setItem(key, JSON.stringify({ ...workToJson(work), draft }));
  return true;
}

function read(storage: Storage, key: string): Kept {
  const record = JSON.parse(storage.getItem(key) ?? "");
  return { work: workFromJson(record), draft: { ...newDraft(), ...record.draft } };
}

export function draftKeys(): string[] {
  return (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(DRAFT_PREFIX));
}

/** The latest comes first. One that cannot be read is left out, and stays on the shelf. */
export function listDrafts(): Kept[] {
  return draftKeys()
    .flatMap((key) => attempt(() => read(localStorage, key)) ?? [])
    .sort((a, b) => b.draft.savedAt - a.draft.savedAt);
}

export function removeDraft({ key }: Draft): void {
  attempt(() => localStorage.removeItem(key));
}

/** Returns whether it was stored. */
export function saveDraft({ work, draft }: Kept): boolean {
  const saved = { key: DRAFT_PREFIX + Math.random().toString(36).slice(2), savedAt: Date.now(), isUnsaved: false };
  // The old version makes room for the new, and goes back if that is not enough.
  const old = attempt(() => localStorage.getItem(draft.key));
  removeDraft(draft);
  draft.isUnsaved = !attempt(() => write(localStorage, saved.key, { work, draft: saved }));
  if (!draft.isUnsaved) Object.assign(draft, saved);
  else if (old) attempt(() => localStorage.setItem(draft.key, old));
  return !draft.isUnsaved;
}

/** If the files do not fit, the text is kept alone. */
export function saveTab({ work, draft }: Kept): void {
  if (attempt(() => write(sessionStorage, TAB_KEY, { work, draft }))) return;
  attempt(() => write(sessionStorage, TAB_KEY, { work: { ...work, files: new Map() }, draft }));
}

/** What this tab last showed, or else the world that was last edited in any. */
export function resume(): Kept | undefined {
  return attempt(() => read(sessionStorage, TAB_KEY)) ?? listDrafts()[0];
}
